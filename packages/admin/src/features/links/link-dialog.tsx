import { createLink, listLinks, updateLink } from '@jazb/core/contract/links';
import { TextArea, TextInput } from '@jazb/ui';
import { useLingui } from '@lingui/react/macro';
import type { ReactElement } from 'react';
import { FormField } from '../../shared';
import {
  type EntryDialogProps,
  FormDialog,
  JobSelect,
  useCatalogueForm,
} from '../../shared/catalogue';
import type { IdentifiedLink } from './identified-link';

export function LinkDialog({ entry, onClose }: EntryDialogProps<IdentifiedLink>): ReactElement {
  const { t } = useLingui();
  const form = useCatalogueForm({
    list: listLinks,
    create: createLink,
    update: updateLink,
    id: entry?.id,
    defaultValues: {
      name: entry?.name ?? '',
      jobId: entry?.job.id ?? null,
      description: entry?.description ?? '',
    },
    onSaved: onClose,
  });
  return (
    <FormDialog
      size="sm"
      form={form}
      title={entry ? t`Edit the link` : t`New link`}
      onClose={onClose}
    >
      <FormField
        form={form}
        name="name"
        label={t`Link name`}
        hint={t`Where you will share it, such as LinkedIn or a job fair.`}
        required
      >
        {(field) => <TextInput {...field} />}
      </FormField>
      <FormField form={form} name="jobId" label={t`Job`} required>
        {(field) => <JobSelect {...field} disabled={Boolean(entry)} />}
      </FormField>
      <FormField form={form} name="description" label={t`Description`}>
        {(field) => <TextArea {...field} />}
      </FormField>
    </FormDialog>
  );
}
