import { listDepartments } from '@jazb/core/contract/departments';
import {
  createRequestFlow,
  listRequestFlows,
  updateRequestFlow,
} from '@jazb/core/contract/request-flows';
import { Card, Grid, MultiSelect, Stack, TextInput } from '@jazb/ui';
import { useLingui } from '@lingui/react/macro';
import { type ReactElement, useState } from 'react';
import { useNavigate } from 'react-router';
import { Form, FormField, useErrorFocus, useUnsavedChanges } from '../../../shared';
import { DefaultSwitch, SaveBar, useCatalogueForm, useChoices } from '../../../shared/catalogue';
import { flowListPath, type RequestFlow } from '../request-flow';
import { FlowSteps } from './flow-steps';
import { draftOf } from './step-draft';

interface FlowEditorProps {
  /** Absent for a new one. */
  flow: RequestFlow | undefined;
  others: RequestFlow[];
}

export function FlowEditor({ flow, others }: FlowEditorProps): ReactElement {
  const { t } = useLingui();
  const navigate = useNavigate();
  const [steps] = useState(() => flow?.steps.map((step) => draftOf(step)) ?? [draftOf()]);
  const form = useCatalogueForm({
    list: listRequestFlows,
    create: createRequestFlow,
    update: updateRequestFlow,
    id: flow?.id,
    defaultValues: {
      name: flow?.name ?? '',
      isDefault: flow?.isDefault ?? false,
      departmentIds: flow?.departmentIds ?? [],
      steps,
    },
    onSaved: () => navigate(flowListPath),
  });
  useUnsavedChanges(form.formState);
  const area = useErrorFocus(form.formState.submitCount);

  const departments = useChoices(listDepartments);
  const options = departments.choices.map(({ id, name: text }) => {
    const name = others.find(({ departmentIds }) => departmentIds.includes(id))?.name;
    return { id, text, disabled: Boolean(name), description: name && t`Follows “${name}”` };
  });

  return (
    <Form form={form}>
      <Stack ref={area}>
        <Card>
          <Stack>
            <Grid columns={2}>
              <FormField form={form} name="name" label={t`Flow name`} required>
                {(field) => <TextInput {...field} />}
              </FormField>
              <FormField form={form} name="departmentIds" label={t`Departments`}>
                {(field) => (
                  <MultiSelect
                    {...field}
                    {...departments.status}
                    value={field.value?.map(Number)}
                    options={options}
                  />
                )}
              </FormField>
            </Grid>
            <DefaultSwitch label={t`Default for departments without their own flow`} />
          </Stack>
        </Card>
        <FlowSteps />
      </Stack>
      <SaveBar form={form} cancelTo={flowListPath} />
    </Form>
  );
}
