import { type BoardMailRow, listBoardMails } from '@jazb/core/contract/board-inbox';
import { limits } from '@jazb/core/domain';
import {
  Button,
  Checkbox,
  EmptyState,
  LoadMore,
  Row,
  SearchInput,
  Stack,
  Text,
  toggled,
} from '@jazb/ui';
import { plural } from '@lingui/core/macro';
import { useLingui } from '@lingui/react/macro';
import { Inbox, Settings } from 'lucide-react';
import { type ReactElement, useState } from 'react';
import { Link } from 'react-router';
import {
  Loaded,
  Page,
  useCan,
  useIdParam,
  usePagedOperation,
  useSearchParam,
} from '../../../shared';
import { RowList } from '../rows';
import { MailDrawer } from './mail-drawer';
import { MailItem } from './mail-item';
import { SelectionBar } from './selection-bar';

export function InboxPage(): ReactElement {
  const { t } = useLingui();
  const [canSetUp, seesAllJobs] = [useCan('integration.manage'), useCan('jobs.all')];
  const [q, setQ] = useSearchParam('q');
  const [openId, setOpenId] = useIdParam('mailId');
  const [ticked, setTicked] = useState<number[]>([]);
  const { query, paging } = usePagedOperation(listBoardMails, { q }, { refreshInterval: 30_000 });
  const shownIds = query.data?.data.map(({ id }) => id) ?? [];
  // One call takes no more than this.
  const chosen = shownIds.filter((id) => ticked.includes(id)).slice(0, limits.pageSize);

  function show({ data: mails, total }: { data: BoardMailRow[]; total: number }): ReactElement {
    if (mails.length === 0) {
      return (
        <EmptyState
          icon={<Inbox />}
          title={q ? t`No mail matches` : t`No mail is waiting`}
          description={!q && t`Applications to connected ads go straight into their jobs.`}
        />
      );
    }
    return (
      <Stack gap={2}>
        <Row justify="between" css={{ paddingInline: 17, '@phone': { paddingInline: 13 } }}>
          <Checkbox
            label={t`Select all`}
            value={chosen.length === mails.length}
            indeterminate={chosen.length > 0 && chosen.length < mails.length}
            onChange={() => setTicked(chosen.length > 0 ? [] : shownIds)}
          />
          <Text
            size="sm"
            tone="muted"
          >{t`${plural(total, { one: '# mail waiting', other: '# mails waiting' })}`}</Text>
        </Row>
        <RowList aria-label={t`Waiting mail`}>
          {mails.map((mail) => (
            <MailItem
              key={mail.id}
              mail={mail}
              isChosen={chosen.includes(mail.id)}
              onChoose={() => setTicked(toggled(chosen, mail.id))}
              onOpen={() => setOpenId(mail.id)}
            />
          ))}
        </RowList>
        <LoadMore {...paging} />
      </Stack>
    );
  }

  return (
    <Page
      title={t`Job board inbox`}
      description={
        seesAllJobs
          ? t`Applications from outside job boards that could not go into a job by themselves.`
          : t`Applications from outside job boards that wait for your jobs. The rest are seen by colleagues with access to every job.`
      }
      actions={
        canSetUp && (
          <Button asChild icon={<Settings />}>
            <Link to="/setting/job-boards">{t`Accounts and ads`}</Link>
          </Button>
        )
      }
    >
      <SearchInput
        aria-label={t`Search by name, mobile or ad`}
        placeholder={t`Search by name, mobile or ad`}
        value={q ?? ''}
        onChange={setQ}
        css={{ '@sm': { maxWidth: 360 } }}
      />
      <Loaded query={query}>{show}</Loaded>
      {chosen.length > 0 && <SelectionBar ids={chosen} />}
      {openId && <MailDrawer key={openId} id={openId} onClose={() => setOpenId(null)} />}
    </Page>
  );
}
