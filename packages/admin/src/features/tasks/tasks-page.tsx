import { taskTypes, translateOptions } from '@jazb/core/domain';
import { Button, EmptyState, Inline, SegmentedControl, Select, Tabs } from '@jazb/ui';
import { useLingui } from '@lingui/react/macro';
import { ListChecks, Plus } from 'lucide-react';
import { type ReactElement, useState } from 'react';
import { Page, useProfile, useSearchParam } from '../../shared';
import { TaskDialog } from './task-dialog';
import { TaskList } from './task-list';

export function TasksPage(): ReactElement {
  const { t, i18n } = useLingui();
  const { userId } = useProfile().user;
  const [isAdding, setIsAdding] = useState(false);
  const [whose, setWhose] = useSearchParam('whose');
  const [done, setDone] = useSearchParam('done');
  const [chosenType, setType] = useSearchParam('type');
  const type = taskTypes.find(({ id }) => id === chosenType)?.id ?? null;
  const isDone = done === 'true';
  const tabs = [
    { id: 'mine', label: t`Given to me`, filter: { assigneeId: userId } },
    { id: 'given', label: t`Given by me`, filter: { creatorId: userId } },
    { id: 'all', label: t`All`, filter: {} },
  ] as const;
  const tab = tabs.find(({ id }) => id === whose) ?? tabs[0];
  const addButton = (
    <Button
      variant="primary"
      icon={<Plus />}
      onClick={() => setIsAdding(true)}
    >{t`New task`}</Button>
  );

  return (
    <Page layout="narrow" title={t`Employee tasks`} actions={addButton}>
      <Tabs aria-label={t`Tasks`} items={tabs} value={tab.id} onChange={setWhose}>
        <Inline css={{ marginBlockEnd: '$4' }}>
          <SegmentedControl
            aria-label={t`Status`}
            value={isDone ? 'true' : 'false'}
            onChange={setDone}
            options={[
              { id: 'false', text: t({ message: 'Open', context: 'tasks' }) },
              { id: 'true', text: t({ message: 'Done', context: 'task status' }) },
            ]}
          />
          <Select
            clearable
            aria-label={t`Task type`}
            placeholder={t`Task type`}
            value={type}
            onChange={setType}
            options={translateOptions(taskTypes, i18n)}
            css={{ width: 170 }}
          />
        </Inline>
        <TaskList
          filter={{ ...tab.filter, type, isDone }}
          empty={
            <EmptyState
              icon={<ListChecks />}
              title={isDone ? t`No finished tasks` : t`No open tasks`}
              description={t`Add a task here, or from a resume, to keep track of calls, reference checks and documents.`}
            />
          }
        />
      </Tabs>
      {isAdding && <TaskDialog onClose={() => setIsAdding(false)} />}
    </Page>
  );
}
