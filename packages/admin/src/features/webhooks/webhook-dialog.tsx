import {
  createWebhook,
  listWebhooks,
  updateWebhook,
  type Webhook,
  webhookEvents,
} from '@jazb/core/contract/webhooks';
import { translateOptions } from '@jazb/core/domain';
import { CheckboxGroup, Switch, TextInput } from '@jazb/ui';
import { useLingui } from '@lingui/react/macro';
import type { ReactElement } from 'react';
import { FormField, useSetSearchParams } from '../../shared';
import { type EntryDialogProps, FormDialog, useCatalogueForm } from '../../shared/catalogue';

export function WebhookDialog({ entry, onClose }: EntryDialogProps<Webhook>): ReactElement {
  const { t, i18n } = useLingui();
  const setParams = useSetSearchParams();
  const form = useCatalogueForm({
    list: listWebhooks,
    create: createWebhook,
    update: updateWebhook,
    id: entry?.id,
    defaultValues: {
      url: entry?.url ?? '',
      description: entry?.description ?? '',
      events: entry?.events ?? ['resume.received'],
      isEnabled: entry?.isEnabled ?? true,
    },
    onSaved(webhookId) {
      onClose();
      // The next thing to do with a new one is to copy its secret.
      if (!entry) setParams({ webhookId });
    },
  });
  const events = translateOptions(webhookEvents, i18n).map((each) => ({
    ...each,
    description: each.id,
  }));

  return (
    <FormDialog form={form} title={entry ? t`Edit the webhook` : t`New webhook`} onClose={onClose}>
      <FormField form={form} name="url" label={t`API address`} required>
        {(field) => (
          <TextInput {...field} dir="ltr" inputMode="url" maxLength={1000} placeholder="https://" />
        )}
      </FormField>
      <FormField form={form} name="description" label={t`Description`}>
        {(field) => <TextInput {...field} value={field.value ?? ''} />}
      </FormField>
      <FormField
        form={form}
        name="events"
        label={t`Events`}
        hint={t`With none, only step rules call it.`}
      >
        {(field) => <CheckboxGroup {...field} value={field.value.map(String)} options={events} />}
      </FormField>
      <Switch
        label={t`Active`}
        value={form.watch('isEnabled') === true}
        onChange={(isOn) => form.setValue('isEnabled', isOn, { shouldDirty: true })}
      />
    </FormDialog>
  );
}
