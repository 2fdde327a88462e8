import { type FormField as AskedField, alwaysRequiredFields } from '@jazb/core/application';
import { createForm, listForms, updateForm } from '@jazb/core/contract/forms';
import { Callout, Card, Stack, TextInput } from '@jazb/ui';
import { plural } from '@lingui/core/macro';
import { useLingui } from '@lingui/react/macro';
import type { ReactElement } from 'react';
import { useNavigate } from 'react-router';
import {
  Form,
  FormField,
  useErrorFocus,
  useIdParam,
  useOperation,
  useUnsavedChanges,
} from '../../shared';
import {
  DefaultSwitch,
  EntryPage,
  editing,
  SaveBar,
  useCatalogueForm,
} from '../../shared/catalogue';
import { FormBuilder } from './builder/form-builder';
import { withEveryField } from './builder/with-every-field';
import { WithPreview } from './builder/with-preview';
import type { ResumeForm } from './resume-form';

const listPath = '/setting/form';

const firstFields: AskedField[] = [
  ...alwaysRequiredFields.map((key): AskedField => ({ key, mode: 'required' })),
  { key: 'email', mode: 'optional' },
  { key: 'file', mode: 'required' },
];

interface FormEditorProps {
  /** The form that is edited or copied. */
  source: ResumeForm | undefined;
  isNew: boolean;
}

function FormEditor({ source, isNew }: FormEditorProps): ReactElement {
  const { t } = useLingui();
  const navigate = useNavigate();
  const stored = isNew ? undefined : source;
  const title = source?.name ?? '';
  const jobCount = stored?.jobCount ?? 0;
  const form = useCatalogueForm({
    list: listForms,
    create: createForm,
    update: updateForm,
    id: stored?.id,
    defaultValues: {
      name: source && isNew ? t`${title} (copy)` : title,
      isDefault: stored?.isDefault ?? false,
      fields: withEveryField(source?.fields ?? firstFields),
      customFields: source?.customFields ?? [],
    },
    onSaved: () => navigate(listPath),
  });
  useUnsavedChanges(form.formState);
  const area = useErrorFocus(form.formState.submitCount);

  return (
    <Form form={form}>
      <Stack ref={area}>
        <WithPreview>
          <Card>
            <Stack>
              <FormField
                form={form}
                name="name"
                label={t`Form name`}
                hint={t`Candidates do not see it.`}
                required
              >
                {(field) => <TextInput {...field} />}
              </FormField>
              <DefaultSwitch label={t`Default for new jobs`} />
              {jobCount > 0 && (
                <Callout tone="info">
                  {t`${plural(jobCount, { one: '# job uses this form.', other: '# jobs use this form.' })}`}{' '}
                  {t`Changes apply at once, except to sections that a job has adjusted.`}
                </Callout>
              )}
            </Stack>
          </Card>
          <FormBuilder />
        </WithPreview>
      </Stack>
      <SaveBar form={form} cancelTo={listPath} />
    </Form>
  );
}

export function ManageFormPage(): ReactElement {
  const { t } = useLingui();
  const [formId] = useIdParam('formId');
  const [copyOf] = useIdParam('copyOf');
  return (
    <EntryPage
      id={formId ?? copyOf}
      query={useOperation(listForms, {}, editing)}
      layout="normal"
      title={formId ? t`Edit the form` : t`New form`}
      back={{ to: listPath, label: t`Resume forms` }}
    >
      {(source) => <FormEditor key={formId} source={source} isNew={!formId} />}
    </EntryPage>
  );
}
