import { Button, Callout, Stack } from '@jazb/ui';
import { useLingui } from '@lingui/react/macro';
import type { ReactElement } from 'react';
import { Link } from 'react-router';

interface DeadLinkProps {
  /** The server's reason. Without one, the address had no token. */
  reason?: string;
  restart: { to: string; label: string };
}

export function DeadLink({ reason, restart }: DeadLinkProps): ReactElement {
  const { t } = useLingui();
  return (
    <Stack gap={3}>
      <Callout tone="danger">
        {reason ?? t`This link is incomplete. Open the whole link from the message.`}
      </Callout>
      <Button asChild size="lg" variant="primary">
        <Link to={restart.to}>{restart.label}</Link>
      </Button>
    </Stack>
  );
}
