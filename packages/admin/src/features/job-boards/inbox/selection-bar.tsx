import { assignBoardMails } from '@jazb/core/contract/board-inbox';
import { ActionBar, Button } from '@jazb/ui';
import { plural } from '@lingui/core/macro';
import { useLingui } from '@lingui/react/macro';
import { type ReactElement, useState } from 'react';
import { FormDialog, FormField, useOperationForm } from '../../../shared';
import { DestinationSelect } from '../../mass-upload';
import { DismissDialog } from './dismiss-dialog';
import { useAssign } from './use-assign';

function AssignDialog({ ids, onClose }: { ids: number[]; onClose: () => void }): ReactElement {
  const { t } = useLingui();
  const assign = useAssign();
  const count = ids.length;
  const form = useOperationForm({
    schema: assignBoardMails.input,
    defaultValues: { ids, jobId: null },
    onSubmit: (values, send) => assign(send, values).then(onClose),
  });
  return (
    <FormDialog
      form={form}
      title={t`${plural(count, { one: 'Add # mail to a job', other: 'Add # mails to a job' })}`}
      submitLabel={t`Add`}
      onClose={onClose}
    >
      <FormField form={form} name="jobId" label={t`Job`} required>
        {(field) => <DestinationSelect {...field} />}
      </FormField>
    </FormDialog>
  );
}

export function SelectionBar({ ids }: { ids: number[] }): ReactElement {
  const { t } = useLingui();
  const [open, setOpen] = useState<'assign' | 'dismiss'>();
  const close = (): void => setOpen(undefined);
  const count = ids.length;
  return (
    <>
      <ActionBar>
        <Button variant="dangerGhost" onClick={() => setOpen('dismiss')}>
          {t({ message: 'Dismiss', context: 'mail' })}
        </Button>
        <Button variant="primary" onClick={() => setOpen('assign')}>
          {t`${plural(count, { one: 'Add # mail to a job', other: 'Add # mails to a job' })}`}
        </Button>
      </ActionBar>
      {open === 'assign' && <AssignDialog ids={ids} onClose={close} />}
      {open === 'dismiss' && <DismissDialog ids={ids} onClose={close} />}
    </>
  );
}
