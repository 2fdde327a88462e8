import {
  createStepTemplate,
  listStepTemplates,
  updateStepTemplate,
} from '@jazb/core/contract/step-templates';
import { Card, CardHeader, Stack, TextInput } from '@jazb/ui';
import { useLingui } from '@lingui/react/macro';
import { type ReactElement, useState } from 'react';
import { useController } from 'react-hook-form';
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
            <DefaultSwitch label={t`Default for new jobs`} />
          </Stack>
        </Card>
        <Card as="section">
          <CardHeader title={t`Steps`} description={t`Approvers are named on each job.`} />
          <TemplateSteps />
        </Card>
      </Stack>
      <SaveBar form={form} cancelTo={listPath} />
    </Form>
  );
}

export function ManageTemplatePage(): ReactElement {
  const { t } = useLingui();
  const [templateId] = useIdParam('templateId');
  const [copyOf] = useIdParam('copyOf');
  return (
    <EntryPage
      id={templateId ?? copyOf}
      query={useOperation(listStepTemplates, {}, editing)}
      title={templateId ? t`Edit the template` : t`New template`}
      back={{ to: listPath, label: t`Hiring steps` }}
    >
      {(source) => <TemplateEditor key={templateId} source={source} isNew={!templateId} />}
    </EntryPage>
  );
}
