import { Button, Callout, Card, CardHeader, Field, Menu, MenuItem, Stack, Text } from '@jazb/ui';
import { useLingui } from '@lingui/react/macro';
import { LayoutTemplate, Lock } from 'lucide-react';
import type { ReactElement } from 'react';
import { useController } from 'react-hook-form';
import { useCan } from '../../../shared';
import { ColleagueMultiSelect } from '../../../shared/catalogue';
import {
  fromTemplate,
  LateArrivals,
  type StepDraft,
  StepsEditor,
  StepTrail,
  useStepRemoval,
} from '../../step-templates';
import { withApprovers } from './approvers';
import type { StepProps } from './step-props';

export function HiringSteps({
  form,
  choices: { templates, colleagues },
  isNew,
  stored,
}: StepProps & { isNew: boolean; stored: StepDraft[] }): ReactElement {
  const { t } = useLingui();
  const canEdit = useCan('steps.edit');
  const { field, fieldState } = useController({ control: form.control, name: 'steps' });
  const steps = field.value;
  const { change, dialog } = useStepRemoval(steps, field.onChange);

  if (!canEdit) {
    return (
      <Card as="section">
        <CardHeader title={t`Hiring steps`} />
        <Stack>
          <StepTrail steps={steps} />
          <Callout icon={<Lock />}>
            {isNew
              ? t`Your role may not edit steps, so this job gets the company's default steps.`
              : t`Your role may not edit steps, so they stay as they are.`}
          </Callout>
        </Stack>
      </Card>
    );
  }

  function setApprovers(step: StepDraft, approverIds: number[]): void {
    const approvers = colleagues.filter(({ id }) => approverIds.includes(id));
    form.setValue('users', withApprovers(form.getValues('users'), approvers), {
      shouldDirty: true,
      shouldValidate: form.formState.isSubmitted,
    });
    change(steps.map((each) => (each === step ? { ...step, approverIds } : each)));
  }

  const approversOf = (step: StepDraft): ReactElement => (
    <Field hideLabel label={t`Approvers`} css={{ flex: '2 1 200px' }}>
      <ColleagueMultiSelect
        placeholder={t`No approver needed`}
        only={({ canMoveResumes }) => canMoveResumes}
        value={step.approverIds}
        onChange={(ids) => setApprovers(step, ids)}
      />
    </Field>
  );

  const templateMenu = (
    <Menu trigger={<Button size="sm" icon={<LayoutTemplate />}>{t`Start from a template`}</Button>}>
      {templates.map((template) => (
        <MenuItem key={template.id} onSelect={() => change(fromTemplate(template.steps, steps))}>
          <Text truncate>{template.name}</Text>
        </MenuItem>
      ))}
    </Menu>
  );

  return (
    <Card as="section">
      <CardHeader
        title={t`Hiring steps`}
        description={t`When a step has approvers, only they can move a resume out of it. They join the job's team.`}
        actions={templateMenu}
      />
      <Stack gap={3}>
        <LateArrivals stored={stored} value={steps} onChange={change} />
        <StepsEditor
          value={steps}
          onChange={change}
          errors={fieldState.error}
          renderExtra={approversOf}
        />
      </Stack>
      {dialog}
    </Card>
  );
}
