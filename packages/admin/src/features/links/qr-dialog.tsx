import { Button, CopyButton, Dialog, Ltr, Stack, Text } from '@jazb/ui';
import { useLingui } from '@lingui/react/macro';
import { Download } from 'lucide-react';
import { QRCodeCanvas } from 'qrcode.react';
import { type ReactElement, useRef } from 'react';
import type { IdentifiedLink } from './identified-link';

// Drawn large enough to print on a poster, and shown small.
const printedSize = 1024;
const shown = { width: 224, height: 224, borderRadius: 8 };

export function QrDialog({
  link,
  onClose,
}: {
  link: IdentifiedLink;
  onClose: () => void;
}): ReactElement {
  const { t } = useLingui();
  const canvas = useRef<HTMLCanvasElement>(null);

  function download(): void {
    const anchor = document.createElement('a');
    anchor.href = canvas.current?.toDataURL('image/png') ?? '';
    anchor.download = `${link.name}.png`;
    anchor.click();
  }

  return (
    <Dialog
      open
      size="sm"
      title={link.name}
      description={link.job.title}
      onClose={onClose}
      footer={
        <>
          <CopyButton text={link.url} label={t`Copy the link`} />
          <Button
            variant="primary"
            icon={<Download />}
            onClick={download}
          >{t`Download the QR code`}</Button>
        </>
      }
    >
      <Stack align="center">
        <QRCodeCanvas
          ref={canvas}
          value={link.url}
          size={printedSize}
          marginSize={4}
          level="M"
          style={shown}
          aria-label={t`QR code`}
        />
        <Text size="sm" tone="muted" css={{ overflowWrap: 'anywhere', textAlign: 'center' }}>
          <Ltr>{link.url}</Ltr>
        </Text>
      </Stack>
    </Dialog>
  );
}
