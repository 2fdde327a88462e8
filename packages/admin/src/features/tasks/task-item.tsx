import { deleteTask, type EmployeeTask, listTasks, setTaskStatus } from '@jazb/core/contract/tasks';
import {
  optionText,
  type TaskStatus,
  taskStatuses,
  taskTypes,
  translateOptions,
} from '@jazb/core/domain';
import {
  Badge,
  Button,
  Card,
  Checkbox,
  DeleteDialog,
  IconButton,
  Inline,
  Menu,
  MenuItem,
  MenuLabel,
  MenuSeparator,
  Row,
  Stack,
  Text,
  TextLink,
  toast,
  useFormat,
  VisuallyHidden,
} from '@jazb/ui';
import { useLingui } from '@lingui/react/macro';
import {
  CalendarClock,
  Ellipsis,
  MessageSquareText,
  Pencil,
  Trash2,
  UserRound,
} from 'lucide-react';
import { type ReactElement, startTransition, useOptimistic, useState } from 'react';
import { Link } from 'react-router';
import { call, ignoreApiError } from '../../shared';
import { revalidateResumes } from '../../shared/review';
import { TaskDialog } from './task-dialog';
import { TaskNotes } from './task-notes';

function Due({ task }: { task: EmployeeTask }): ReactElement | null {
  const { t } = useLingui();
  const format = useFormat();
  const day = task.doneAt ?? task.deadline;
  if (!day) return null;
  const date = format.date(day);
  if (task.doneAt) return <Badge tone="success">{t`Done on ${date}`}</Badge>;
  return (
    <Badge tone={task.isOverdue ? 'danger' : 'neutral'}>
      <CalendarClock /> {task.isOverdue ? t`Overdue since ${date}` : t`Due ${date}`}
    </Badge>
  );
}

export function TaskItem({
  task,
  showsResume,
}: {
  task: EmployeeTask;
  showsResume?: boolean;
}): ReactElement {
  const { t, i18n } = useLingui();
  const format = useFormat();
  const [mode, setMode] = useState<'editing' | 'deleting'>();
  const [showsNotes, setShowsNotes] = useState(false);
  const [status, showStatus] = useOptimistic(task.status);
  const { id, title, resume } = task;
  const name = task.creator.name;

  function change(next: TaskStatus, isUndo = false): void {
    startTransition(async () => {
      showStatus(next);
      await call(setTaskStatus, { id, status: next }).then(() => {
        if (next !== 'done' || isUndo) return;
        const action = {
          label: t({ message: 'Undo', context: 'a move' }),
          onClick: () => change(task.status, true),
        };
        toast.success(t`“${title}” is done`, { action });
      }, ignoreApiError);
      await revalidateResumes(listTasks);
    });
  }

  async function remove(): Promise<void> {
    await call(deleteTask, { id }, { quiet: true });
    await revalidateResumes(listTasks);
  }

  return (
    <Card
      as="li"
      padding="sm"
      aria-label={title}
      css={{ display: 'grid', gap: '$3', boxShadow: 'none' }}
    >
      <Row align="start">
        <Checkbox
          label={<VisuallyHidden>{t`“${title}” is done`}</VisuallyHidden>}
          value={status === 'done'}
          disabled={!task.canWork}
          onChange={(isDone) => change(isDone ? 'done' : 'open')}
        />
        <Stack grow gap={1}>
          <Text weight="medium" tone={status === 'done' ? 'muted' : 'default'}>
            <bdi>{title}</bdi>
          </Text>
          {showsResume && resume && (
            <Text size="sm" tone="muted">
              <TextLink asChild>
                <Link to={`/resumes/detail?resumeId=${resume.id}`}>
                  <bdi>{resume.name}</bdi>
                </Link>
              </TextLink>
              {' – '}
              <bdi>{resume.jobTitle}</bdi>
            </Text>
          )}
          <Inline gap={1}>
            {status === 'doing' && (
              <Badge dot tone="info">
                {optionText(taskStatuses, status, i18n)}
              </Badge>
            )}
            <Due task={task} />
            <Badge>{optionText(taskTypes, task.type, i18n)}</Badge>
            <Badge>
              <UserRound /> {task.assignee.name}
            </Badge>
            {task.creator.id !== task.assignee.id && (
              <Text size="xs" tone="faint">{t`Given by ${name}`}</Text>
            )}
          </Inline>
        </Stack>
        <Button
          size="sm"
          variant="ghost"
          icon={<MessageSquareText />}
          aria-expanded={showsNotes}
          onClick={() => setShowsNotes(!showsNotes)}
        >
          <VisuallyHidden>{t`Notes`}</VisuallyHidden>
          {task.notes.length > 0 && format.number(task.notes.length)}
        </Button>
        {task.canWork && (
          <Menu
            trigger={
              <IconButton
                size="sm"
                label={t`Options for ${title}`}
                tooltip={false}
                icon={<Ellipsis />}
              />
            }
          >
            <MenuLabel>{t`Status`}</MenuLabel>
            {translateOptions(taskStatuses, i18n).map((option) => (
              <MenuItem
                key={option.id}
                disabled={option.id === status}
                onSelect={() => change(option.id)}
              >
                {option.text}
              </MenuItem>
            ))}
            {task.canEdit && (
              <>
                <MenuSeparator />
                <MenuItem icon={<Pencil />} onSelect={() => setMode('editing')}>{t`Edit`}</MenuItem>
                <MenuItem
                  danger
                  icon={<Trash2 />}
                  onSelect={() => setMode('deleting')}
                >{t`Delete`}</MenuItem>
              </>
            )}
          </Menu>
        )}
      </Row>
      {showsNotes && <TaskNotes task={task} />}
      {mode === 'editing' && <TaskDialog task={task} onClose={() => setMode(undefined)} />}
      <DeleteDialog
        open={mode === 'deleting'}
        name={title}
        onConfirm={remove}
        onClose={() => setMode(undefined)}
      />
    </Card>
  );
}
