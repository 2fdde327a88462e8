import { tehranToday } from '@jazb/core';
import { listDepartments } from '@jazb/core/contract/departments';
import {
  Card,
  CardHeader,
  CircleSelector,
  DatePicker,
  Field,
  Grid,
  NumberInput,
  Stack,
  TextArea,
  TextInput,
  useEmergencyOptions,
} from '@jazb/ui';
import { useLingui } from '@lingui/react/macro';
import type { ReactElement } from 'react';
import { useWatch } from 'react-hook-form';
import {
  Form,
  FormField,
  useCan,
  useOperation,
  useProfile,
  useUnsavedChanges,
} from '../../../shared';
import { type Department, DepartmentSelect, SaveBar } from '../../../shared/catalogue';
import { RequestSteps } from '../detail/request-steps';
import { myRequestsPath, requestPath } from '../paths';
import { WithAside } from '../with-aside';
import { FlowPreview } from './flow-preview';
import { JobFields } from './job-fields';
import { numberOf, type RequestFormProps, useRequestForm } from './use-request-form';

export function RequestForm({ request, earlier }: RequestFormProps): ReactElement {
  const { t } = useLingui();
  const form = useRequestForm({ request, earlier });
  const { user } = useProfile();
  const priorities = useEmergencyOptions().map(({ text }) => text);
  const departmentId = numberOf(useWatch({ control: form.control, name: 'departmentId' }));
  // The server reads no department as the requester's own, so only someone without one may clear it.
  const hasOwnDepartment = Boolean(user.departmentId);
  const asksForAll = useCan('requests.viewAll');
  const mayAskFor = ({ id, head }: Department): boolean =>
    asksForAll || id === user.departmentId || head?.id === user.userId;
  const departments = useOperation(listDepartments, {}).data?.data;
  const hasNoChoice = departments && !departments.some(mayAskFor);
  useUnsavedChanges(form.formState);

  return (
    <Form form={form}>
      <WithAside>
        <Stack>
          <Card as="section">
            <CardHeader title={t`Who is needed`} />
            <Stack>
              <FormField form={form} name="title" label={t`Job title`} required>
                {(field) => <TextInput {...field} />}
              </FormField>
              <Grid columns={2}>
                <FormField form={form} name="headcount" label={t`Number of people`} required>
                  {(field) => <NumberInput {...field} value={numberOf(field.value)} />}
                </FormField>
                {request ? (
                  <Field label={t`Department`} hint={t`It cannot change once a request is sent.`}>
                    <TextInput disabled value={request.department?.name ?? '—'} />
                  </Field>
                ) : (
                  <FormField
                    form={form}
                    name="departmentId"
                    label={t`Department`}
                    hint={
                      hasNoChoice &&
                      t`You are in no department yet, so it follows the default flow.`
                    }
                  >
                    {(field) => (
                      <DepartmentSelect
                        {...field}
                        disabled={hasNoChoice}
                        clearable={!hasOwnDepartment}
                        only={mayAskFor}
                      />
                    )}
                  </FormField>
                )}
                <FormField form={form} name="priority" label={t`Priority`} required>
                  {(field) => (
                    <CircleSelector {...field} value={numberOf(field.value)} labels={priorities} />
                  )}
                </FormField>
                <FormField form={form} name="neededBy" label={t`Date needed`}>
                  {(field) => <DatePicker {...field} min={tehranToday()} />}
                </FormField>
              </Grid>
              <FormField
                required
                form={form}
                name="reason"
                label={t`Reason for the request`}
                hint={t`Candidates never see this.`}
              >
                {(field) => <TextArea {...field} />}
              </FormField>
            </Stack>
          </Card>
          <JobFields form={form} />
        </Stack>
        {request ? <RequestSteps request={request} /> : <FlowPreview departmentId={departmentId} />}
      </WithAside>
      <SaveBar
        form={form}
        cancelTo={request ? requestPath(request.id) : myRequestsPath}
        submitLabel={request ? undefined : t`Send the request`}
      />
    </Form>
  );
}
