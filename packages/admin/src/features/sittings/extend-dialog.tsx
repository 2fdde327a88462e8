import { listMessages } from '@jazb/core/contract/messages';
import { extendSitting, listSittings } from '@jazb/core/contract/sittings';
import { patternChannels, translateOptions } from '@jazb/core/domain';
import { Select, toast } from '@jazb/ui';
import { useLingui } from '@lingui/react/macro';
import type { ReactElement } from 'react';
import { FormField, revalidate, useOperationForm } from '../../shared';
import { FormDialog } from '../../shared/catalogue';
import { DaysField } from './invitation-fields';

export function ExtendDialog({ id, onClose }: { id: number; onClose: () => void }): ReactElement {
  const { t, i18n } = useLingui();
  const form = useOperationForm({
    schema: extendSitting.input,
    defaultValues: { id, days: 3, channel: 'sms' },
    async onSubmit(values, send) {
      toast.success((await send(extendSitting, values)).message);
      await revalidate(listSittings, listMessages);
      onClose();
    },
  });
  return (
    <FormDialog size="sm" form={form} title={t`Extend the deadline`} onClose={onClose}>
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
