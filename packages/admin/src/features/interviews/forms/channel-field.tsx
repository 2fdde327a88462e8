import { type PatternChannel, patternChannels } from '@jazb/core/domain';
import { Select } from '@jazb/ui';
import { useLingui } from '@lingui/react/macro';
import type { ReactElement } from 'react';
import { useFormContext } from 'react-hook-form';
import { FormField } from '../../../shared';

export function usualChannel({ email }: { email: string | null }): PatternChannel {
  return email ? 'both' : 'sms';
}

interface ChannelFieldProps {
  label?: string;
  hasEmail: boolean;
  hint?: string;
}

export function ChannelField({ label, hasEmail, hint }: ChannelFieldProps): ReactElement {
  const { t, i18n } = useLingui();
  const form = useFormContext<{ channel: string | null }>();

  const options = [
    ...patternChannels
      .filter(({ id }) => hasEmail || id === 'sms' || id === form.getValues('channel'))
      .map(({ id, text }) => ({ id, text: i18n._(text) })),
    { id: '', text: t`Send nothing` },
  ];
  return (
    <FormField form={form} name="channel" label={label ?? t`Message to the candidate`} hint={hint}>
      {(field) => <Select<string> {...field} value={field.value ?? ''} options={options} />}
    </FormField>
  );
}
