import { createChecklist, listChecklists, updateChecklist } from '@jazb/core/contract/checklists';
import type { OutputOf } from '@jazb/core/contract/operation';
import { stepKinds, translateOptions } from '@jazb/core/domain';
import { Card, CardHeader, Grid, Select, Stack, TextInput } from '@jazb/ui';
import { useLingui } from '@lingui/react/macro';
import { type ReactElement, useState } from 'react';
import { useNavigate } from 'react-router';
import {
  Form,
  FormField,
  useErrorFocus,
  useIdParam,
  useOperation,
  useUnsavedChanges,
} from '../../shared';
import { EntryPage, editing, SaveBar, useCatalogueForm } from '../../shared/catalogue';
import { ChecklistItems, draftOf } from './checklist-items';

type Checklist = OutputOf<typeof listChecklists>['data'][number];

const listPath = '/setting/checklist';

function ChecklistEditor({ checklist }: { checklist: Checklist | undefined }): ReactElement {
  const { t, i18n } = useLingui();
  const navigate = useNavigate();
  const [items] = useState(() => (checklist?.items ?? [{ text: '' }]).map(draftOf));
  const form = useCatalogueForm({
    list: listChecklists,
    create: createChecklist,
    update: updateChecklist,
    id: checklist?.id,
    defaultValues: { name: checklist?.name ?? '', stepKind: checklist?.stepKind ?? null, items },
    onSaved: () => navigate(listPath),
  });
  useUnsavedChanges(form.formState);
  const area = useErrorFocus(form.formState.submitCount);

  return (
    <Form form={form}>
      <Stack ref={area}>
        <Card>
          <Grid columns={2}>
            <FormField form={form} name="name" label={t`Checklist name`} required>
              {(field) => <TextInput {...field} />}
            </FormField>
            <FormField
              form={form}
              name="stepKind"
              label={t`Step`}
              hint={t`By its kind, so that it fits every job.`}
            >
              {(field) => (
                <Select
                  {...field}
                  clearable
                  placeholder={t`Any step`}
                  options={translateOptions(stepKinds, i18n)}
                />
              )}
            </FormField>
          </Grid>
        </Card>
        <Card as="section">
          <CardHeader title={t`Items`} />
          <ChecklistItems />
        </Card>
      </Stack>
      <SaveBar form={form} cancelTo={listPath} />
    </Form>
  );
}

export function ChecklistPage(): ReactElement {
  const { t } = useLingui();
  const [id] = useIdParam('checklistId');
  return (
    <EntryPage
      id={id}
      query={useOperation(listChecklists, {}, editing)}
      title={id ? t`Edit the checklist` : t`New checklist`}
      back={{ to: listPath, label: t`Checklists` }}
    >
      {(checklist) => <ChecklistEditor checklist={checklist} />}
    </EntryPage>
  );
}
