import { Button } from '@jazb/ui';
import { Download } from 'lucide-react';
import { type ReactElement, useTransition } from 'react';
import { ignoreApiError, saveLink } from '../../shared';

interface DownloadButtonProps {
  getLink: () => Promise<{ url: string }>;
  children: string;
}

export function DownloadButton({ getLink, children }: DownloadButtonProps): ReactElement {
  const [loading, start] = useTransition();
  const download = (): Promise<void> => getLink().then(({ url }) => saveLink(url), ignoreApiError);
  return (
    <Button size="sm" icon={<Download />} loading={loading} onClick={() => start(download)}>
      {children}
    </Button>
  );
}
