import { ApiError } from '@jazb/core/client';
import { Button, IconButton, toast } from '@jazb/ui';
import { useLingui } from '@lingui/react/macro';
import { Download } from 'lucide-react';
import { type ReactElement, useTransition } from 'react';
import { saveLink } from '../../../shared';
import type { FileSource } from './file-source';

interface DownloadButtonProps {
  name: string;
  source: FileSource;
  iconOnly?: boolean;
}

async function download(source: FileSource): Promise<void> {
  try {
    saveLink(await source.link(true));
  } catch (error) {
    if (!(error instanceof ApiError)) throw error;
    toast.error(error.message);
  }
}

export function DownloadButton({ name, source, iconOnly }: DownloadButtonProps): ReactElement {
  const { t } = useLingui();
  const [loading, start] = useTransition();
  const button = {
    icon: <Download />,
    loading,
    onClick: () => start(() => download(source)),
  };
  return iconOnly ? (
    <IconButton size="sm" label={t`Download ${name}`} {...button} />
  ) : (
    <Button {...button}>{t`Download the file`}</Button>
  );
}
