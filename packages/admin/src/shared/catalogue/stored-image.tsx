import { ApiError } from '@jazb/core/client';
import type { Endpoint } from '@jazb/core/contract/operation';
import { DeleteDialog, Field, ImageInput, type ImageInputProps, toast } from '@jazb/ui';
import { call } from '@jazb/ui/app';
import { type ReactElement, useState } from 'react';

export interface StoredImageProps extends Pick<ImageInputProps, 'round' | 'prepare'> {
  label: string;
  url: string | null;
  /** It takes the file as `image`, and removes the image when given none. */
  operation: Endpoint;
  /** The rest of the operation's input. */
  input?: Record<string, unknown>;
  removeQuestion: string;
  /** Fetches the new `url`. */
  onSaved: () => Promise<unknown>;
}

/** An image that is saved as soon as it is chosen. */
export function StoredImage({
  label,
  url,
  operation,
  removeQuestion,
  onSaved,
  input = {},
  ...look
}: StoredImageProps): ReactElement {
  const [uploading, setUploading] = useState<File>();
  const [failure, setFailure] = useState<string>();
  const [isRemoving, setIsRemoving] = useState(false);

  async function save(file?: File): Promise<void> {
    setFailure(undefined);
    const { message } = await call(operation, input, {
      quiet: true,
      files: file && { image: [file] },
    });
    await onSaved();
    toast.success(message);
  }

  async function upload(file: File): Promise<void> {
    setUploading(file);
    try {
      await save(file);
    } catch (error) {
      if (!(error instanceof ApiError)) throw error;
      setFailure(error.errors.image ?? error.message);
    } finally {
      setUploading(undefined);
    }
  }

  return (
    <Field hideLabel label={label} error={failure}>
      <ImageInput
        {...look}
        maxSide={512}
        value={uploading ?? url}
        onChange={(file) => (file ? upload(file) : setIsRemoving(true))}
      />
      <DeleteDialog
        open={isRemoving}
        title={removeQuestion}
        onConfirm={() => save()}
        onClose={() => setIsRemoving(false)}
      />
    </Field>
  );
}
