import { Button, Callout, Stack } from '@jazb/ui';
import { useLingui } from '@lingui/react/macro';
import { Inbox } from 'lucide-react';
import type { ReactElement, ReactNode } from 'react';
import { Link } from 'react-router';
import { useInstallation } from '../../shared';

interface SentNoticeProps {
  onEdit: () => void;
  children: ReactNode;
}

export function SentNotice({ onEdit, children }: SentNoticeProps): ReactElement {
  const { t } = useLingui();
  const isLocal = useInstallation().data?.mode === 'local';
  return (
    <Stack gap={3}>
      <Callout tone="success">{children}</Callout>
      {isLocal && (
        <>
          <Callout tone="neutral">{t`In local mode, messages go to the outbox.`}</Callout>
          <Button asChild size="lg" variant="primary" icon={<Inbox />}>
            <Link to="/outbox">{t`Open the outbox`}</Link>
          </Button>
        </>
      )}
      <Button size="lg" onClick={onEdit}>{t`Correct the details or send again`}</Button>
    </Stack>
  );
}
