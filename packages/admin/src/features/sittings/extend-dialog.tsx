import { daysBetween, tehranToday, toTehranTime } from '@jazb/core';
import { listMessages } from '@jazb/core/contract/messages';
import { longestDeadlineDays } from '@jazb/core/contract/sitting-deadline';
import { extendSitting, listSittings, type SittingRow } from '@jazb/core/contract/sittings';
import { patternChannels, translateOptions } from '@jazb/core/domain';
import { Select, toast, useFormat } from '@jazb/ui';
import { useLingui } from '@lingui/react/macro';
import type { ReactElement } from 'react';
import { FormField, revalidate, useOperationForm } from '../../shared';
import { FormDialog } from '../../shared/catalogue';
import { DaysField } from './invitation-fields';

/** Days count from today, so the suggestion starts from what is left. */
function suggestedDays(lastDay: string): number {
  return Math.min(Math.max(0, daysBetween(tehranToday(), lastDay)) + 3, longestDeadlineDays);
}

interface ExtendDialogProps {
  sitting: SittingRow;
  onClose: () => void;
}

export function ExtendDialog({
  sitting: { id, deadline },
  onClose,
}: ExtendDialogProps): ReactElement {
  const { t, i18n } = useLingui();
  const lastDay = toTehranTime(new Date(Date.parse(deadline) - 1)).date;
  const date = useFormat().date(lastDay);
  const form = useOperationForm({
    schema: extendSitting.input,
    defaultValues: { id, days: suggestedDays(lastDay), channel: 'sms' },
    async onSubmit(values, send) {
      toast.success((await send(extendSitting, values)).message);
      await revalidate(listSittings, listMessages);
      onClose();
    },
  });
  return (
    <FormDialog
      size="sm"
      form={form}
      title={t`Extend the deadline`}
      description={t`Present deadline: ${date}`}
      onClose={onClose}
    >
      <FormField form={form} name="days" label={t`Days from today`} required>
        {(field) => <DaysField {...field} />}
      </FormField>
      <FormField form={form} name="channel" label={t`Message to the candidate`}>
        {(field) => (
          <Select
            {...field}
            clearable
            placeholder={t`No message`}
            options={translateOptions(patternChannels, i18n)}
          />
        )}
      </FormField>
    </FormDialog>
  );
}
