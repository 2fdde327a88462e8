import type { Call } from '@jazb/core/client';
import { listRules, listRuleTemplates, type RuledJob } from '@jazb/core/contract/rules';
import {
  Card,
  CardHeader,
  Checkbox,
  Divider,
  Grid,
  Stack,
  StickyCard,
  TextInput,
  toast,
} from '@jazb/ui';
import { useLingui } from '@lingui/react/macro';
import type { ReactElement } from 'react';
import { useWatch } from 'react-hook-form';
import { useNavigate } from 'react-router';
import type * as z from 'zod/mini';
import {
  Form,
  FormField,
  revalidate,
  useCan,
  useErrorFocus,
  useOperationForm,
  useUnsavedChanges,
} from '../../../shared';
import { SaveBar } from '../../../shared/catalogue';
import { blankRule, type RuleDraft } from '../rule-draft';
import { RuleSentence } from '../sentence/rule-sentence';
import { useRuleChoices } from '../use-rule-choices';
import { ActionsEditor } from './actions-editor';
import { ConditionsEditor } from './conditions-editor';
import { RulePreview } from './rule-preview';
import { TriggerFields } from './trigger-fields';

interface RuleEditorProps {
  /** Absent for a template. */
  job?: RuledJob;
  start: Partial<RuleDraft>;
  /** The input of the operation that saves it. */
  schema: z.ZodMiniType;
  save: (draft: RuleDraft, send: Call) => Promise<{ message: string }>;
  listPath: string;
}

export function RuleEditor({ job, start, schema, save, listPath }: RuleEditorProps): ReactElement {
  const { t } = useLingui();
  const navigate = useNavigate();
  const choices = useRuleChoices(job);
  const seesAllJobs = useCan('jobs.all');
  const form = useOperationForm<RuleDraft>({
    schema: schema as z.ZodMiniType<unknown, RuleDraft>,
    defaultValues: {
      ...blankRule,
      ...start,
      delayUnit: start.delayUnit ?? (start.delay ? 'minutes' : 'days'),
    },
    async onSubmit(draft, send) {
      toast.success((await save(draft, send)).message);
      await revalidate(listRules, listRuleTemplates);
      await navigate(listPath);
    },
  });
  useUnsavedChanges(form.formState);
  const area = useErrorFocus(form.formState.submitCount);
  const draft = useWatch({ control: form.control }) as RuleDraft;
  const { conditions, exceptions } = draft;

  return (
    <Form form={form}>
      <Grid
        ref={area}
        css={{ '@lg': { gridTemplateColumns: 'minmax(0, 2fr) minmax(280px, 1fr)' } }}
      >
        <Stack>
          <Card>
            <Stack>
              <FormField form={form} name="name" label={t`Rule name`} required>
                {(field) => <TextInput {...field} />}
              </FormField>
              {!job && (seesAllJobs || start.isForNewJobs) && (
                <FormField form={form} name="isForNewJobs" label={t`Jobs`} hideLabel>
                  {(field) => <Checkbox {...field} label={t`Add it to every new job`} />}
                </FormField>
              )}
            </Stack>
          </Card>
          <Card as="section">
            <CardHeader title={t`When?`} />
            <TriggerFields form={form} job={job} choices={choices} />
          </Card>
          <Card as="section">
            <CardHeader
              title={t`For which resumes?`}
              description={t`With no condition, for all. Conditions are checked when the delay ends.`}
            />
            <Stack>
              <ConditionsEditor
                name="conditions"
                label={t`Only if all of these hold`}
                addLabel={t`Add a condition`}
                questions={choices.questions}
              />
              <ConditionsEditor
                name="exceptions"
                label={t`Unless all of these hold`}
                hint={t`A resume that lacks one of these details is left alone.`}
                addLabel={t`Add an exception`}
                questions={choices.questions}
              />
            </Stack>
          </Card>
          <Card as="section">
            <CardHeader title={t`What should happen?`} />
            <ActionsEditor choices={choices} />
          </Card>
        </Stack>
        <StickyCard role="region" aria-label={t`Preview`}>
          <CardHeader title={t`Preview`} />
          <Stack gap={3}>
            <RuleSentence rule={draft} choices={choices} />
            <Divider />
            <RulePreview jobId={job?.id} conditions={conditions} exceptions={exceptions} />
          </Stack>
        </StickyCard>
      </Grid>
      <SaveBar form={form} cancelTo={listPath} />
    </Form>
  );
}
