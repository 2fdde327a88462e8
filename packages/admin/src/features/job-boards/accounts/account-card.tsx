import { listBoardAds } from '@jazb/core/contract/job-bindings';
import {
  type BoardWithAccount,
  checkJobBoardAccount,
  connectionStatuses,
  deleteJobBoardAccount,
  type JobBoardAccount,
  listCompanyJobBoards,
  listJobBoardAccounts,
  mailboxFaults,
} from '@jazb/core/contract/job-boards';
import { optionText } from '@jazb/core/domain';
import {
  Badge,
  Button,
  Callout,
  Card,
  DeleteDialog,
  Heading,
  IconButton,
  Inline,
  Ltr,
  Menu,
  MenuItem,
  Row,
  Stack,
  Text,
  toast,
  useFormat,
} from '@jazb/ui';
import { plural } from '@lingui/core/macro';
import { useLingui } from '@lingui/react/macro';
import { Ellipsis, ExternalLink, Pencil, Plus, RefreshCw, Trash2 } from 'lucide-react';
import { type ReactElement, type ReactNode, useState } from 'react';
import { call, ignoreApiError, revalidate } from '../../../shared';
import { BoardLogo } from '../board-logo';
import { WaitingMail } from '../waiting-mail';
import { AccountDialog } from './account-dialog';

const statusTones = {
  pending: 'warning',
  active: 'success',
  invalidCredentials: 'danger',
} as const;

function Standing({ host, status, isReading }: JobBoardAccount): ReactElement {
  const { t, i18n } = useLingui();
  if (!host) return <Badge>{t`No mailbox`}</Badge>;
  // A mailbox that is not read is neither active nor being checked, but its login can still be wrong.
  if (!isReading && status !== 'invalidCredentials') return <Badge>{t`Reading is off`}</Badge>;
  return (
    <Badge dot tone={statusTones[status]}>
      {optionText(connectionStatuses, status, i18n)}
    </Badge>
  );
}

function Facts({ username, login, readAt, adCount, waitingCount }: JobBoardAccount): ReactElement {
  const { t } = useLingui();
  const when = useFormat().relativeTime(readAt ?? new Date());
  return (
    <Text as="div" size="sm" tone="muted">
      <Inline gap={3} css={{ rowGap: 0 }}>
        <bdi>{username}</bdi>
        {login && login !== username && <Ltr>{login}</Ltr>}
        <span>{t`${plural(adCount, { 0: 'No ads', one: '# ad', other: '# ads' })}`}</span>
        <WaitingMail count={waitingCount} />
        {readAt && <span>{t`Last read: ${when}`}</span>}
      </Inline>
    </Text>
  );
}

function Trouble({ status, fault, isReading }: JobBoardAccount): ReactNode {
  const { t, i18n } = useLingui();
  const isStopped = status === 'invalidCredentials';
  return (
    fault && (
      <Callout
        tone={isStopped ? 'danger' : 'warning'}
        title={optionText(mailboxFaults, fault, i18n)}
      >
        {isStopped
          ? t`No mail is read until you correct it. Nothing is lost: it waits in the mailbox.`
          : isReading && t`It is tried again every five minutes.`}
      </Callout>
    )
  );
}

function FetchButton({ id, status, fault }: JobBoardAccount): ReactElement {
  const { t, i18n } = useLingui();
  const [isBusy, setBusy] = useState(false);

  async function check(): Promise<void> {
    setBusy(true);
    try {
      const found = await call(checkJobBoardAccount, { id });
      if (found.fault) toast.error(optionText(mailboxFaults, found.fault, i18n) ?? '');
      else toast.success(t`Connected. New mail is being read.`);
      await revalidate(listJobBoardAccounts);
    } finally {
      setBusy(false);
    }
  }

  return (
    <Button
      size="sm"
      icon={<RefreshCw />}
      loading={isBusy}
      onClick={() => check().catch(ignoreApiError)}
    >
      {status === 'active' && !fault ? t`Fetch now` : t`Test the connection`}
    </Button>
  );
}

export function AccountCard({
  board,
  sibling,
}: {
  board: BoardWithAccount;
  sibling?: JobBoardAccount;
}): ReactElement {
  const { t } = useLingui();
  const { name, panelUrl, account } = board;
  const [open, setOpen] = useState<'edit' | 'delete'>();

  async function remove(): Promise<void> {
    if (account) await call(deleteJobBoardAccount, { id: account.id }, { quiet: true });
    await revalidate(listJobBoardAccounts, listCompanyJobBoards, listBoardAds);
  }

  return (
    <Card as="li" padding="sm">
      <Stack gap={3}>
        <Inline gap={3} justify="end">
          <Row gap={3} css={{ flex: '1 1 280px' }}>
            <BoardLogo board={board} size="lg" />
            <Stack gap={0}>
              <Inline css={{ rowGap: 0 }}>
                <Heading size="md">{name}</Heading>
                {account && <Standing {...account} />}
              </Inline>
              {account ? (
                <Facts {...account} />
              ) : (
                <Text size="sm" tone="muted">{t`No account yet`}</Text>
              )}
            </Stack>
          </Row>
          <Row>
            {account?.isReading && <FetchButton {...account} />}
            <Button
              size="sm"
              variant={account ? 'secondary' : 'soft'}
              icon={account ? <Pencil /> : <Plus />}
              onClick={() => setOpen('edit')}
            >
              {account ? t`Edit` : t`Add an account`}
            </Button>
            <Menu
              trigger={
                <IconButton
                  size="sm"
                  label={t`More for ${name}`}
                  tooltip={false}
                  icon={<Ellipsis />}
                />
              }
            >
              <MenuItem asChild icon={<ExternalLink />}>
                <a href={panelUrl} target="_blank" rel="noreferrer">{t`Open the employer panel`}</a>
              </MenuItem>
              {account && (
                <MenuItem
                  danger
                  icon={<Trash2 />}
                  onSelect={() => setOpen('delete')}
                >{t`Delete`}</MenuItem>
              )}
            </Menu>
          </Row>
        </Inline>
        {account && <Trouble {...account} />}
      </Stack>
      {open === 'edit' && (
        <AccountDialog board={board} sibling={sibling} onClose={() => setOpen(undefined)} />
      )}
      <DeleteDialog
        open={open === 'delete'}
        title={t`Delete the account on ${name}?`}
        description={t`Its ads and the mail that waits in the inbox are deleted too. Resumes stay in their jobs.`}
        onConfirm={remove}
        onClose={() => setOpen(undefined)}
      />
    </Card>
  );
}
