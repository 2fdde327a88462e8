import { openInvitation } from '@jazb/core/contract/invitations';
import { Avatar, Callout, Card, Row, Stack, Text } from '@jazb/ui';
import { useLingui } from '@lingui/react/macro';
import { useStore } from '@nanostores/react';
import type { ReactElement } from 'react';
import { useParams } from 'react-router';
import { Loaded, session, useOperation } from '../../shared';
import { AuthPage, DeadLink } from '../auth';
import { AcceptForm, type Invitation } from './accept-form';

const deadLinkCodes = [404, 410, 422];

function Invited({ invitation }: { invitation: Invitation }): ReactElement {
  const { t } = useLingui();
  const { companyName, companyLogo, invitedByName, roleName } = invitation;
  return (
    <Card padding="sm">
      <Row gap={3}>
        <Row aria-hidden css={{ flex: 'none' }}>
          <Avatar square size="lg" name={companyName} src={companyLogo} />
        </Row>
        <Stack gap={0} align="start">
          <Text as="bdi" weight="bold">
            {companyName}
          </Text>
          <Text
            size="sm"
            tone="muted"
          >{t`${invitedByName} has invited you as “${roleName}”.`}</Text>
        </Stack>
      </Row>
    </Card>
  );
}

export function AcceptPage(): ReactElement {
  const { t } = useLingui();
  const { inviteId: token = '' } = useParams();
  const isLoggedIn = useStore(session.$isAuthenticated);
  const query = useOperation(openInvitation, { token }, { fresh: true, revalidateOnFocus: false });
  const { error } = query;
  const wayOn = isLoggedIn
    ? { to: '/dashboard', label: t`Go to the dashboard` }
    : { to: '/login', label: t`Log in` };

  return (
    <AuthPage title={t`Join your colleagues`}>
      {error && deadLinkCodes.includes(error.code) ? (
        <DeadLink reason={error.message} restart={wayOn} />
      ) : (
        <Loaded query={query}>
          {(invitation) => (
            <Stack>
              <Invited invitation={invitation} />
              {isLoggedIn && (
                <Callout tone="warning">
                  {t`You are logged in to another account. Accepting logs you out of it here, and into the new one.`}
                </Callout>
              )}
              <AcceptForm token={token} invitation={invitation} />
            </Stack>
          )}
        </Loaded>
      )}
    </AuthPage>
  );
}
