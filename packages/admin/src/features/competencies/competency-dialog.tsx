import {
  createCompetency,
  listCompetencies,
  updateCompetency,
} from '@jazb/core/contract/competencies';
import type { OutputOf } from '@jazb/core/contract/operation';
import { TextArea, TextInput } from '@jazb/ui';
import { useLingui } from '@lingui/react/macro';
import type { ReactElement } from 'react';
import { FormField } from '../../shared';
import { type EntryDialogProps, FormDialog, useCatalogueForm } from '../../shared/catalogue';

type Competency = OutputOf<typeof listCompetencies>['data'][number];

interface CompetencyDialogProps extends EntryDialogProps<Competency> {
  onSaved?: (id: number) => void;
}

export function CompetencyDialog({ entry, onClose, onSaved }: CompetencyDialogProps): ReactElement {
  const { t } = useLingui();
  const form = useCatalogueForm({
    list: listCompetencies,
    create: createCompetency,
    update: updateCompetency,
    id: entry?.id,
    defaultValues: { name: entry?.name ?? '', description: entry?.description ?? '' },
    onSaved(id) {
      onSaved?.(id);
      onClose();
    },
  });
  return (
    <FormDialog
      size="sm"
      form={form}
      title={entry ? t`Edit the competency` : t`New competency`}
      onClose={onClose}
    >
      <FormField form={form} name="name" label={t`Competency name`} required>
        {(field) => <TextInput {...field} />}
      </FormField>
      <FormField
        form={form}
        name="description"
        label={t`Description`}
        hint={t`What a reviewer should look for.`}
      >
        {(field) => <TextArea {...field} />}
      </FormField>
    </FormDialog>
  );
}
