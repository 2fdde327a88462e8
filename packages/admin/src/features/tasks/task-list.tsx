import type { InputOf } from '@jazb/core/contract/operation';
import { listTasks } from '@jazb/core/contract/tasks';
import { LoadMore, Stack } from '@jazb/ui';
import { useLingui } from '@lingui/react/macro';
import type { ReactElement } from 'react';
import { Loaded, usePagedOperation } from '../../shared';
import { TaskItem } from './task-item';

interface TaskListProps {
  filter: InputOf<typeof listTasks>;
  empty: ReactElement;
}

export function TaskList({ filter, empty }: TaskListProps): ReactElement {
  const { t } = useLingui();
  const { query, paging } = usePagedOperation(listTasks, filter);
  return (
    <Loaded query={query}>
      {({ data }) =>
        data.length === 0 ? (
          empty
        ) : (
          <div>
            <Stack as="ul" gap={2} aria-label={t`Tasks`}>
              {data.map((task) => (
                <TaskItem key={task.id} task={task} showsResume={!filter.resumeId} />
              ))}
            </Stack>
            <LoadMore {...paging} />
          </div>
        )
      }
    </Loaded>
  );
}
