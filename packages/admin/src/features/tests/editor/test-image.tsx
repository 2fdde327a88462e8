import { addTestImage } from '@jazb/core/contract/tests';
import { limits, testImagePath } from '@jazb/core/domain';
import { IconButton, Row, Spinner, shrinkImage, styled } from '@jazb/ui';
import { useLingui } from '@lingui/react/macro';
import { ImagePlus, X } from 'lucide-react';
import { type ReactElement, type ReactNode, useRef, useState } from 'react';
import { call, ignoreApiError } from '../../../shared';

const Picture = styled('img', {
  maxWidth: 'calc(100% - 48px)',
  maxHeight: 160,
  border: '1px solid $border',
  borderRadius: '$md',
  backgroundColor: '#fff',
});

interface ImageProps {
  /** The question or option that it belongs to. */
  name: string;
  onChange: (key: string | null) => void;
}

export function AddImageButton({ name, onChange }: ImageProps): ReactElement {
  const { t } = useLingui();
  const input = useRef<HTMLInputElement>(null);
  const [isUploading, setUploading] = useState(false);
  // Typing goes on during the upload, and must not be undone by its end.
  const latest = useRef(onChange);
  latest.current = onChange;

  async function upload(file: File): Promise<void> {
    setUploading(true);
    const image = await shrinkImage(file, { maxBytes: limits.imageBytes, maxSide: 1200 });
    await call(addTestImage, {}, { files: { image: [image] } }).then(
      ({ key }) => latest.current(key),
      ignoreApiError,
    );
    setUploading(false);
  }

  return (
    <>
      <IconButton
        label={t`Image for ${name}`}
        icon={isUploading ? <Spinner /> : <ImagePlus />}
        disabled={isUploading}
        onClick={() => input.current?.click()}
      />
      <input
        hidden
        ref={input}
        type="file"
        accept="image/*"
        onChange={({ target }) => {
          const file = target.files?.[0];
          target.value = '';
          if (file) upload(file);
        }}
      />
    </>
  );
}

export function ChosenImage({
  name,
  image,
  onChange,
}: ImageProps & { image: string | null }): ReactNode {
  const { t } = useLingui();
  return (
    image && (
      <Row align="start" gap={1}>
        <Picture src={testImagePath(image)} alt={t`Image for ${name}`} />
        <IconButton
          size="sm"
          label={t`Remove the image`}
          icon={<X />}
          onClick={() => onChange(null)}
        />
      </Row>
    )
  );
}
