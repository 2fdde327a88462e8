import { localiseDigits } from '@jazb/core';
import type { OutputOf } from '@jazb/core/contract';
import {
  type AdAlert,
  createAdAlert,
  listAdAlerts,
  updateAdAlert,
} from '@jazb/core/contract/ad-alerts';
import type { Search } from '@jazb/core/contract/board-address';
import { alertChannels, alertIntervals, translateOptions } from '@jazb/core/domain';
import {
  Divider,
  Ltr,
  NativeSelect,
  RadioGroup,
  TextInput,
  TextLink,
  toast,
  useLocale,
} from '@jazb/ui';
import { FormDialog, FormField, revalidate, useOperationForm } from '@jazb/ui/app';
import { useLingui } from '@lingui/react/macro';
import type { ReactElement } from 'react';
import { Link } from 'react-router';
import { seekerPaths } from '../../shared';
import { FilterFields } from '../board';

export type AlertChoices = Omit<OutputOf<typeof listAdAlerts>, 'data'>;

export interface AlertDialogProps {
  choices: AlertChoices;
  /** An alert to edit, or the search that a new one starts from. */
  start: { board: string | null; filter: Search } & Partial<
    Pick<AdAlert, 'id' | 'intervalDays' | 'channel'>
  >;
  onClose: () => void;
}

export function AlertDialog({
  choices: { boards, channels, account },
  start,
  onClose,
}: AlertDialogProps): ReactElement {
  const { t, i18n } = useLingui();
  const locale = useLocale();
  const { id } = start;
  const canMail = channels.includes('email');
  const form = useOperationForm({
    schema: createAdAlert.input,
    defaultValues: {
      board: (boards.find(({ slug }) => slug === start.board) ?? boards[0])?.slug ?? '',
      filter: { ...start.filter, q: start.filter.q ?? '' },
      intervalDays: start.intervalDays ?? 1,
      channel: start.channel ?? (canMail && account.email ? 'email' : channels[0]),
    },
    async onSubmit(values, send) {
      await (id ? send(updateAdAlert, { ...values, id }) : send(createAdAlert, values));
      onClose();
      toast.success(id ? t`Saved` : t`We will tell you of new ads from now on`);
      await revalidate(listAdAlerts);
    },
  });
  const address =
    form.watch('channel') === 'sms' ? localiseDigits(account.mobile, locale) : account.email;
  const destination = (
    <>
      {address && <Ltr>{address}</Ltr>}
      {canMail && !account.email && (
        <TextLink asChild css={{ display: 'block' }}>
          <Link to={seekerPaths.account}>{t`For email, first add an address to your account`}</Link>
        </TextLink>
      )}
    </>
  );
  return (
    <FormDialog form={form} title={id ? t`Edit the alert` : t`New alert`} onClose={onClose}>
      <FormField form={form} name="intervalDays" label={t`Interval`}>
        {(field) => (
          <RadioGroup
            {...field}
            inline
            value={Number(field.value)}
            options={translateOptions(alertIntervals, i18n)}
          />
        )}
      </FormField>
      <FormField form={form} name="channel" label={t`Send by`} hint={destination}>
        {(field) => (
          <RadioGroup
            {...field}
            inline
            options={translateOptions(alertChannels, i18n)
              .filter((channel) => channels.includes(channel.id))
              .map((channel) => ({
                ...channel,
                disabled: channel.id === 'email' && !account.email,
              }))}
          />
        )}
      </FormField>
      <Divider />
      <FormField form={form} name="filter.q" label={t`Job title or skill`}>
        {(field) => <TextInput {...field} />}
      </FormField>
      <FilterFields
        value={form.watch('filter') as Search}
        onChange={(filter) => form.setValue('filter', filter, { shouldDirty: true })}
      />
      <FormField form={form} name="board" label={t`Job board`}>
        {(field) => (
          <NativeSelect
            {...field}
            placeholder={t`Choose`}
            options={boards.map(({ slug, name }) => ({ id: slug, text: name }))}
            onChange={(slug) => field.onChange(slug ?? '')}
          />
        )}
      </FormField>
    </FormDialog>
  );
}
