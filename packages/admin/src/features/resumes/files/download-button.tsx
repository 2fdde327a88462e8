import { getFileLink } from '@jazb/core/contract/files';
import type { ResumeFile } from '@jazb/core/contract/resume-shapes';
import { Button, IconButton } from '@jazb/ui';
import { useLingui } from '@lingui/react/macro';
import { Download } from 'lucide-react';
import { type ReactElement, useTransition } from 'react';
import { call, ignoreApiError } from '../../../shared';

async function download({ id, name }: ResumeFile): Promise<void> {
  const { url } = await call(getFileLink, { id, download: true });
  Object.assign(document.createElement('a'), { href: url, download: name }).click();
}

interface DownloadButtonProps {
  file: ResumeFile;
  iconOnly?: boolean;
}

export function DownloadButton({ file, iconOnly }: DownloadButtonProps): ReactElement {
  const { t } = useLingui();
  const [loading, start] = useTransition();
  const { name } = file;
  const button = {
    icon: <Download />,
    loading,
    onClick: () => start(() => download(file).catch(ignoreApiError)),
  };
  return iconOnly ? (
    <IconButton size="sm" label={t`Download ${name}`} {...button} />
  ) : (
    <Button {...button}>{t`Download the file`}</Button>
  );
}
