import { type FormField as AskedField, alwaysRequiredFields } from '@jazb/core/application';
import { createForm, listForms, updateForm } from '@jazb/core/contract/forms';
import { ActionBar, Button, Callout, Card, Stack, Switch, TextInput } from '@jazb/ui';
import { plural } from '@lingui/core/macro';
import { useLingui } from '@lingui/react/macro';
import type { ReactElement } from 'react';
import { Controller } from 'react-hook-form';
import { Link, useNavigate } from 'react-router';
import {
  Form,
  FormFailure,
  FormField,
  Loaded,
  NotFound,
  Page,
  SubmitButton,
  useErrorFocus,
  useIdParam,
  useOperation,
  useUnsavedChanges,
} from '../../shared';
import { useCatalogueForm } from '../../shared/catalogue';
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
              <Controller
                control={form.control}
                name="isDefault"
                render={({ field }) => (
                  <Switch
                    {...field}
                    value={field.value === true}
                    disabled={stored?.isDefault}
                    label={t`Default for new jobs`}
                    description={
                      stored?.isDefault && t`To change this, make another one the default.`
                    }
                  />
                )}
              />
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
      <ActionBar notice={<FormFailure form={form} />}>
        <Button asChild>
          <Link to={listPath}>{t`Cancel`}</Link>
        </Button>
        <SubmitButton form={form}>{t`Save`}</SubmitButton>
      </ActionBar>
    </Form>
  );
}

export function ManageFormPage(): ReactElement {
  const { t } = useLingui();
  const [formId] = useIdParam('formId');
  const [copyOf] = useIdParam('copyOf');
  const sourceId = formId ?? copyOf;
  return (
    <Page
      title={formId ? t`Edit the form` : t`New form`}
      back={{ to: listPath, label: t`Resume forms` }}
    >
      <Loaded query={useOperation(listForms, {}, { fresh: true, revalidateOnFocus: false })}>
        {({ data }) => {
          const source = data.find(({ id }) => id === sourceId);
          if (sourceId && !source) return <NotFound />;
          return <FormEditor key={`${formId} ${copyOf}`} source={source} isNew={!formId} />;
        }}
      </Loaded>
    </Page>
  );
}
