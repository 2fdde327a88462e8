import {
  getImport,
  importRowStatuses,
  type ResumeImport,
  runImport,
} from '@jazb/core/contract/spreadsheets';
import { ActionBar, Button, Callout, Stack, Tabs } from '@jazb/ui';
import { plural } from '@lingui/core/macro';
import { useLingui } from '@lingui/react/macro';
import { type ReactElement, type ReactNode, useTransition } from 'react';
import { Link } from 'react-router';
import { call, ignoreApiError, revalidate, useSearchParam, useSetSearchParams } from '../../shared';
import { RowList } from './row-list';

function Outcome({ sheet }: { sheet: ResumeImport }): ReactNode {
  const { t } = useLingui();
  const { added, ready, waiting } = sheet.counts;
  if (sheet.wasInterrupted) {
    return (
      <Callout tone="danger">{t`Adding stopped before it ended. Add the rest: nobody will be added twice.`}</Callout>
    );
  }
  if (added + ready + waiting === 0) {
    return (
      <Callout>{t`Everyone in this file is already in the job. There is nothing to add.`}</Callout>
    );
  }
  if (added === 0) return null;
  return (
    <Callout
      tone="success"
      title={t`${plural(added, { one: '# resume was added', other: '# resumes were added' })}`}
      action={
        <Button asChild size="sm">
          <Link to={`/resumes?jobId=${sheet.job.id}`}>{t`See the resumes`}</Link>
        </Button>
      }
    >
      {waiting > 0 &&
        t`${plural(waiting, { one: '# row still waits to be fixed.', other: '# rows still wait to be fixed.' })}`}
    </Callout>
  );
}

export function ReviewStep({ sheet }: { sheet: ResumeImport }): ReactElement {
  const { t, i18n } = useLingui();
  const setParams = useSetSearchParams();
  const [chosenTab, setTab] = useSearchParam('rows');
  const [isStarting, start] = useTransition();
  const { id, counts } = sheet;
  const { ready } = counts;

  const tabs = importRowStatuses
    .filter((status) => counts[status.id] > 0)
    .map((status) => ({ id: status.id, label: i18n._(status.text), count: counts[status.id] }));
  const likeliest = [chosenTab, 'waiting', 'ready', 'added', 'skipped'];
  const tab = likeliest.flatMap((status) => tabs.find((each) => each.id === status) ?? [])[0];

  async function add(): Promise<void> {
    await call(runImport, { id });
    await revalidate(getImport);
    setTab(null);
  }

  return (
    <Stack>
      <Outcome sheet={sheet} />
      {tab && (
        <Tabs aria-label={t`Rows`} items={tabs} value={tab.id} onChange={setTab}>
          <RowList key={`${tab.id} ${counts.added}`} sheet={sheet} status={tab.id} />
        </Tabs>
      )}
      <ActionBar>
        <Button onClick={() => setParams({ step: 'columns', rows: null }, { push: true })}>
          {t`Change the columns`}
        </Button>
        {ready > 0 && (
          <Button
            variant="primary"
            loading={isStarting}
            onClick={() => start(() => add().catch(ignoreApiError))}
          >
            {t`${plural(ready, { one: 'Add # resume', other: 'Add # resumes' })}`}
          </Button>
        )}
      </ActionBar>
    </Stack>
  );
}
