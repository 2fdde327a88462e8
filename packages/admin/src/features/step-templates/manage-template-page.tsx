import {
  createStepTemplate,
  listStepTemplates,
  updateStepTemplate,
} from '@jazb/core/contract/step-templates';
import { ActionBar, Button, Card, CardHeader, Stack, Switch, TextInput } from '@jazb/ui';
import { useLingui } from '@lingui/react/macro';
import { type ReactElement, useState } from 'react';
import { Controller, useController } from 'react-hook-form';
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
import { draftOf, type StepDraft } from './editor/step-draft';
import { StepsEditor } from './editor/steps-editor';
import type { StepTemplate } from './step-template';

const listPath = '/setting/steps';

function TemplateSteps(): ReactElement {
  const { field, fieldState } = useController<{ steps: StepDraft[] }, 'steps'>({ name: 'steps' });
  return <StepsEditor value={field.value} onChange={field.onChange} errors={fieldState.error} />;
}

interface TemplateEditorProps {
  /** The template that is edited or copied. */
  source: StepTemplate | undefined;
  isNew: boolean;
}

function TemplateEditor({ source, isNew }: TemplateEditorProps): ReactElement {
  const { t } = useLingui();
  const navigate = useNavigate();
  const stored = isNew ? undefined : source;
  const title = source?.name ?? '';
  const [steps] = useState(
    () =>
      source?.steps.map(draftOf) ?? [
        draftOf({ name: t({ message: 'New', context: 'step kind' }), kind: 'new' }),
        draftOf({ name: t`Hired`, kind: 'hired' }),
      ],
  );
  const form = useCatalogueForm({
    list: listStepTemplates,
    create: createStepTemplate,
    update: updateStepTemplate,
    id: stored?.id,
    defaultValues: {
      name: source && isNew ? t`${title} (copy)` : title,
      isDefault: stored?.isDefault ?? false,
      steps,
    },
    onSaved: () => navigate(listPath),
  });
  useUnsavedChanges(form.formState);
  const area = useErrorFocus(form.formState.submitCount);

  return (
    <Form form={form}>
      <Stack ref={area}>
        <Card>
          <Stack>
            <FormField form={form} name="name" label={t`Template name`} required>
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
          </Stack>
        </Card>
        <Card as="section">
          <CardHeader title={t`Steps`} description={t`Approvers are named on each job.`} />
          <TemplateSteps />
        </Card>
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

export function ManageTemplatePage(): ReactElement {
  const { t } = useLingui();
  const [templateId] = useIdParam('templateId');
  const [copyOf] = useIdParam('copyOf');
  const sourceId = templateId ?? copyOf;
  const query = useOperation(listStepTemplates, {}, { fresh: true, revalidateOnFocus: false });
  return (
    <Page
      layout="narrow"
      title={templateId ? t`Edit the template` : t`New template`}
      back={{ to: listPath, label: t`Hiring steps` }}
    >
      <Loaded query={query}>
        {({ data }) => {
          const source = data.find(({ id }) => id === sourceId);
          if (sourceId && !source) return <NotFound />;
          return (
            <TemplateEditor key={`${templateId} ${copyOf}`} source={source} isNew={!templateId} />
          );
        }}
      </Loaded>
    </Page>
  );
}
