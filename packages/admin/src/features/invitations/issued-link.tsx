import type { invite } from '@jazb/core/contract/invitations';
import type { OutputOf } from '@jazb/core/contract/operation';
import { Callout, CodeBlock, Stack, Text } from '@jazb/ui';
import { Trans, useLingui } from '@lingui/react/macro';
import type { ReactElement } from 'react';
import { Recipient } from './recipient';

export type Issued = OutputOf<typeof invite> & { username: string };

export function IssuedLink({
  issued: { link, isSent, username },
}: {
  issued: Issued;
}): ReactElement {
  const { t } = useLingui();
  return (
    <Stack gap={3}>
      {isSent ? (
        <Callout tone="success">
          <Trans>
            The invitation is on its way to <Recipient username={username} />.
          </Trans>
        </Callout>
      ) : (
        <Callout tone="warning" title={t`The invitation was not sent`}>
          <Trans>
            This server is not set up to send messages to <Recipient username={username} />. Copy
            the link and send it yourself.
          </Trans>
        </Callout>
      )}
      <CodeBlock code={link} title={t`Invitation link`} copyLabel={t`Copy link`} />
      <Text size="sm" tone="muted">
        {t`The link is shown only now. It works once, for seven days, for whoever has it.`}
      </Text>
    </Stack>
  );
}
