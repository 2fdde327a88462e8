import {
  countWaitingWork,
  dismissFailedTask,
  type FailedTask,
  listFailedTasks,
  retryFailedTask,
} from '@jazb/core/contract/operator-installation';
import {
  Button,
  DeleteDialog,
  IconButton,
  Row,
  Table,
  Td,
  Text,
  Th,
  Tr,
  toast,
  useFormat,
  VisuallyHidden,
} from '@jazb/ui';
import type { MessageDescriptor } from '@lingui/core';
import { msg, plural } from '@lingui/core/macro';
import { useLingui } from '@lingui/react/macro';
import { RotateCw, Trash2 } from 'lucide-react';
import { type ReactElement, useState } from 'react';
import { call, ignoreApiError, revalidate } from '../../shared';
import { Fault } from './fault';

const lanes: Record<string, MessageDescriptor> = {
  events: msg`Following up an event`,
  codes: msg`Sending a code or link`,
  messages: msg`Sending a message`,
  webhooks: msg`Calling a webhook`,
  mailboxes: msg`Reading a mailbox`,
  rules: msg`Running a step rule`,
  reading: msg`Reading a resume`,
  imports: msg`Importing a spreadsheet`,
};

function refresh(): Promise<void> {
  return revalidate(listFailedTasks, countWaitingWork);
}

function TaskRow({ task }: { task: FailedTask }): ReactElement {
  const { t, i18n } = useLingui();
  const format = useFormat();
  const [step, setStep] = useState<'retrying' | 'dismissing' | null>(null);
  const { id, kind, lane, attempts, failedAt, fault } = task;

  async function retry(): Promise<void> {
    setStep('retrying');
    await call(retryFailedTask, { id }).then(
      ({ message }) => toast.success(message),
      ignoreApiError,
    );
    await refresh();
    setStep(null);
  }

  return (
    <Tr>
      <Td>
        <div>
          <Text as="div" weight="medium">
            {i18n._(lanes[lane] ?? msg`Background upkeep`)}
          </Text>
          <Fault>{kind}</Fault>
        </div>
      </Td>
      <Td label={t`Last failure`}>
        <div>
          <div>{format.dateTime(failedAt)}</div>
          <Text size="xs" tone="muted">
            {t`After ${plural(attempts, { one: '# attempt', other: '# attempts' })}`}
          </Text>
        </div>
      </Td>
      <Td wrap label={t`Error`}>
        {fault ? <Fault>{fault}</Fault> : t`It did not finish in time`}
      </Td>
      <Td narrow>
        <Row gap={1}>
          <Button size="sm" icon={<RotateCw />} loading={step === 'retrying'} onClick={retry}>
            {t`Try again`}
          </Button>
          <IconButton
            size="sm"
            label={t`Delete`}
            icon={<Trash2 />}
            onClick={() => setStep('dismissing')}
          />
        </Row>
        <DeleteDialog
          open={step === 'dismissing'}
          title={t`Give up on this job?`}
          description={t`It is removed from the queue, and never runs.`}
          onConfirm={() => call(dismissFailedTask, { id }, { quiet: true }).then(refresh)}
          onClose={() => setStep(null)}
        />
      </Td>
    </Tr>
  );
}

export function FailedTasks({ tasks }: { tasks: FailedTask[] }): ReactElement {
  const { t } = useLingui();
  return (
    <Table stacked label={t`Failed queue jobs`}>
      <thead>
        <tr>
          <Th>{t`Type`}</Th>
          <Th>{t`Last failure`}</Th>
          <Th>{t`Error`}</Th>
          <Th narrow>
            <VisuallyHidden>{t`Actions`}</VisuallyHidden>
          </Th>
        </tr>
      </thead>
      <tbody>
        {tasks.map((task) => (
          <TaskRow key={task.id} task={task} />
        ))}
      </tbody>
    </Table>
  );
}
