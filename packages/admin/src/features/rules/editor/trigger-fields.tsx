import type { RuledJob } from '@jazb/core/contract/rules';
import { delayUnits, needsStep, ruleTriggers, translateOptions } from '@jazb/core/domain';
import { Checkbox, Grid, NumberInput, Row, Select, Stack } from '@jazb/ui';
import { useLingui } from '@lingui/react/macro';
import type { ReactElement } from 'react';
import { Controller, useWatch } from 'react-hook-form';
import { FormField, type OperationForm } from '../../../shared';
import type { RuleDraft } from '../rule-draft';
import type { RuleChoices } from '../use-rule-choices';
import { StepPicker } from './pickers';

interface TriggerFieldsProps {
  form: OperationForm<RuleDraft>;
  job: RuledJob | undefined;
  choices: RuleChoices;
}

export function TriggerFields({ form, job, choices }: TriggerFieldsProps): ReactElement {
  const { t, i18n } = useLingui();
  const { control } = form;
  const { stepKey } = choices;
  const [trigger, step] = useWatch({ control, name: ['trigger', stepKey] });
  const takesArrivals =
    trigger === 'arrives' || (trigger === 'enters' && step === (job?.steps[0]?.id ?? 'new'));

  return (
    <Stack>
      <Grid columns={2}>
        <FormField form={form} name="trigger" label={t`Trigger`} required>
          {(field) => <Select {...field} options={translateOptions(ruleTriggers, i18n)} />}
        </FormField>
        {needsStep(trigger) && (
          <FormField
            form={form}
            name={stepKey}
            label={t`Step`}
            hint={!job && t`By its kind, so that it fits every job.`}
            required
          >
            {(field) => (
              <StepPicker
                choices={choices}
                value={{ [stepKey]: field.value }}
                onChange={(chosen) => field.onChange(chosen[stepKey])}
              />
            )}
          </FormField>
        )}
      </Grid>
      <FormField
        form={form}
        name="delay"
        label={t`Delay`}
        hint={t`If the resume moves in the meantime, the rule lets it go.`}
      >
        {(field) => (
          <Row css={{ maxWidth: 280 }}>
            <NumberInput {...field} placeholder={t`At once`} />
            <Controller
              control={control}
              name="delayUnit"
              render={({ field: unit }) => (
                <Select
                  {...unit}
                  id="delay-unit"
                  aria-label={t`Unit`}
                  options={translateOptions(delayUnits, i18n)}
                />
              )}
            />
          </Row>
        )}
      </FormField>
      {takesArrivals && (
        <Controller
          control={control}
          name="includesAdded"
          render={({ field }) => (
            <Checkbox
              {...field}
              label={t`Also for the resumes that colleagues add`}
              description={t`By hand, by mass upload, or from another job or the talent pool. A spreadsheet import never sets a rule off.`}
            />
          )}
        />
      )}
      {trigger === 'enters' && (
        <Controller
          control={control}
          name="repeats"
          render={({ field }) => (
            <Checkbox
              {...field}
              label={t`Again each time the resume comes back to this step`}
              description={t`Otherwise it acts on each resume only once.`}
            />
          )}
        />
      )}
    </Stack>
  );
}
