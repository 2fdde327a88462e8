import { checkFile, imageRule, oneFileAtATime } from '@jazb/core/validation';
import { useLingui } from '@lingui/react/macro';
import { FileImage, ImagePlus, Trash2 } from 'lucide-react';
import { type ReactElement, useRef, useState } from 'react';
import { Button } from '../actions/button';
import { Spinner } from '../feedback/spinner';
import type { ControlProps } from '../fields/field-context';
import { useFieldProblem } from '../fields/use-field-problem';
import { shrinkImage } from '../image/shrink-image';
import { Row, Stack } from '../layout/stack';
import { Text } from '../text/text';
import { styled } from '../theme/stitches';
import { DropArea } from './drop-area';
import { useFilePreview } from './use-file-preview';

const Preview = styled('img', {
  width: '100%',
  height: '100%',
  objectFit: 'contain',
  background: '#fff',
  variants: { round: { true: { objectFit: 'cover' } } },
});

export interface ImageInputProps
  extends Omit<ControlProps<File | null, HTMLInputElement>, 'value'> {
  /** A newly chosen file, or the URL of the stored image. */
  value: File | string | null | undefined;
  /** For a person's photo. */
  round?: boolean;
  maxSide?: number;
  /** Changes a chosen file before it is shrunk and checked, as by cropping. Null gives it up. */
  prepare?: (file: File) => Promise<File | null>;
}

export function ImageInput({
  value,
  onChange,
  round,
  maxSide = 1280,
  prepare,
  ...input
}: ImageInputProps): ReactElement {
  const { t, i18n } = useLingui();
  const preview = useFilePreview(value);
  const latest = useRef<File>(null);
  const [unshowable, setUnshowable] = useState<string>();
  const [isShrinking, setIsShrinking] = useState(false);
  const [problem, setProblem] = useState<string>();

  async function take([chosen, ...others]: File[]): Promise<void> {
    if (!chosen || others.length > 0) return setProblem(oneFileAtATime.describe(i18n));
    const file = prepare ? await prepare(chosen) : chosen;
    if (!file) return;
    latest.current = file;
    setIsShrinking(true);
    const image = await shrinkImage(file, { maxBytes: imageRule.maxBytes, maxSide });
    if (latest.current !== file) return;
    setIsShrinking(false);
    const refusal = checkFile(image, imageRule);
    setProblem(refusal?.describe(i18n));
    if (!refusal) onChange(image);
  }

  function remove(): void {
    setProblem(undefined);
    onChange(null);
  }

  function renderFace(): ReactElement {
    if (isShrinking) return <Spinner size={22} label={t`Loading…`} />;
    if (!value) return <ImagePlus size={24} />;
    if (!preview || preview === unshowable) return <FileImage size={24} />;
    return (
      <Preview
        src={preview}
        alt={t`Preview`}
        round={round}
        onError={() => setUnshowable(preview)}
      />
    );
  }

  const frame = {
    width: 88,
    height: 88,
    padding: 0,
    overflow: 'hidden',
    borderRadius: round ? '$full' : '$lg',
  };
  return (
    <Stack gap={1}>
      <Row gap={4} css={{ '& > :first-child': { flex: 'none' } }}>
        <DropArea
          rule={imageRule}
          onFiles={take}
          css={value ? { ...frame, border: '1px solid $border' } : frame}
          {...input}
        >
          {renderFace()}
        </DropArea>
        <Stack gap={1} align="start">
          <Text size="sm" tone="muted">
            {value
              ? t`Press the image to change it.`
              : t`Choose an image. A large photo is made smaller for you.`}
          </Text>
          {value && (
            <Button
              size="sm"
              icon={<Trash2 size={14} />}
              disabled={input.disabled}
              onClick={remove}
            >{t`Remove the image`}</Button>
          )}
        </Stack>
      </Row>
      {useFieldProblem(problem)}
    </Stack>
  );
}
