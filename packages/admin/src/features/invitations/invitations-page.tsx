import { type InvitationRow, listInvitations } from '@jazb/core/contract/invitations';
import { Badge, Button, EmptyState, useFormat } from '@jazb/ui';
import { useLingui } from '@lingui/react/macro';
import { MailPlus } from 'lucide-react';
import type { ReactElement } from 'react';
import { Link } from 'react-router';
import { LoadedPages, Page, usePagedOperation } from '../../shared';
import { CatalogueTable, type Column, TwoLines } from '../../shared/catalogue';
import { InvitationActions } from './invitation-actions';
import { Recipient } from './recipient';

function Status({ isRegistered, isExpired }: InvitationRow): ReactElement {
  const { t } = useLingui();
  if (isRegistered) return <Badge dot tone="success">{t`Registered`}</Badge>;
  if (isExpired) return <Badge dot tone="warning">{t`Link expired`}</Badge>;
  return <Badge dot>{t`Not registered`}</Badge>;
}

export function InvitationsPage(): ReactElement {
  const { t } = useLingui();
  const format = useFormat();
  const pages = usePagedOperation(listInvitations, {});
  const columns: Column<InvitationRow>[] = [
    {
      header: t`Email or mobile number`,
      cell: ({ username, post }) => (
        <TwoLines first={<Recipient username={username} />} second={post} />
      ),
    },
    {
      header: t`Role and department`,
      cell: ({ role, department }) => <TwoLines first={role.name} second={department?.name} />,
    },
    {
      header: t`Invited`,
      cell: ({ sentAt, invitedByName }) => (
        <TwoLines first={format.date(sentAt)} second={invitedByName} />
      ),
    },
    { header: t`Status`, cell: (invitation) => <Status {...invitation} /> },
  ];

  return (
    <Page
      title={t`Invitations`}
      description={t`Whoever accepts one joins the members, with its role.`}
      actions={
        <Button asChild variant="primary" icon={<MailPlus />}>
          <Link to="/setting/invitation/invite">{t`Invite a colleague`}</Link>
        </Button>
      }
    >
      <LoadedPages
        pages={pages}
        empty={
          <EmptyState
            icon={<MailPlus />}
            title={t`No invitations yet`}
            description={t`Invite colleagues by email or mobile number, each with the role they need.`}
          />
        }
      >
        {(rows) => (
          <CatalogueTable
            label={t`Invitations`}
            entries={rows}
            columns={columns}
            actions={(invitation) => <InvitationActions invitation={invitation} />}
          />
        )}
      </LoadedPages>
    </Page>
  );
}
