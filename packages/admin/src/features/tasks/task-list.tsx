import type { InputOf } from '@jazb/core/contract/operation';
import { listTasks } from '@jazb/core/contract/tasks';
import { Stack } from '@jazb/ui';
import { useLingui } from '@lingui/react/macro';
import type { ReactElement } from 'react';
import { LoadedPages, usePagedOperation } from '../../shared';
import { TaskItem } from './task-item';

interface TaskListProps {
  filter: InputOf<typeof listTasks>;
  empty: ReactElement;
}

export function TaskList({ filter, empty }: TaskListProps): ReactElement {
  const { t } = useLingui();
  const pages = usePagedOperation(listTasks, filter);
  return (
    <LoadedPages pages={pages} empty={empty}>
      {(rows) => (
        <Stack as="ul" gap={2} aria-label={t`Tasks`}>
          {rows.map((task) => (
            <TaskItem key={task.id} task={task} showsResume={!filter.resumeId} />
          ))}
        </Stack>
      )}
    </LoadedPages>
  );
}
