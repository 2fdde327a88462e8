// What each action asks for in the editor.

import type { PatternType, RuleActionKind } from '@jazb/core/domain';
import { taskTypes, translateOptions } from '@jazb/core/domain';
import { Field, Grid, NumberInput, Select, TextInput } from '@jazb/ui';
import { useLingui } from '@lingui/react/macro';
import type { ReactElement } from 'react';
import { usePatternOptions } from '../../messages';
import type { ActionDraft } from '../rule-draft';
import type { Choices, RuleChoices } from '../use-rule-choices';
import { ManyPicker, OnePicker, StepPicker } from './pickers';

export interface ActionFieldsProps<Kind extends RuleActionKind> {
  draft: ActionDraft<Kind>;
  change: (changes: Partial<ActionDraft<Kind>>) => void;
  errorOf: (field: keyof ActionDraft<Kind>) => string | undefined;
  choices: RuleChoices;
}

type Props<Kind extends RuleActionKind> = ActionFieldsProps<Kind>;

export function TagFields({ draft, change, errorOf, choices }: Props<'tag'>): ReactElement {
  const { t } = useLingui();
  return (
    <Field label={t`Tags`} hideLabel error={errorOf('tagIds')}>
      <ManyPicker
        choices={choices.tags}
        value={draft.tagIds}
        onChange={(tagIds) => change({ tagIds })}
      />
    </Field>
  );
}

export function AssignFields({ draft, change, errorOf, choices }: Props<'assign'>): ReactElement {
  const { t } = useLingui();
  return (
    <Field label={t`Assignee`} hideLabel error={errorOf('assigneeId')}>
      <OnePicker
        choices={choices.members}
        value={draft.assigneeId}
        onChange={(assigneeId) => change({ assigneeId })}
      />
    </Field>
  );
}

export function TaskFields({ draft, change, errorOf, choices }: Props<'task'>): ReactElement {
  const { t, i18n } = useLingui();
  return (
    <Grid columns={2} gap={3}>
      <Field label={t`Task title`} error={errorOf('title')} required>
        <TextInput value={draft.title ?? ''} onChange={(title) => change({ title })} />
      </Field>
      <Field label={t`Task type`} error={errorOf('type')} required>
        <Select
          options={translateOptions(taskTypes, i18n)}
          value={draft.type}
          onChange={(type) => change({ type })}
        />
      </Field>
      <Field label={t`Person responsible`} error={errorOf('assigneeId')} required>
        <OnePicker
          choices={choices.members}
          value={draft.assigneeId}
          onChange={(assigneeId) => change({ assigneeId })}
        />
      </Field>
      <Field label={t`Deadline`} error={errorOf('dueInDays')}>
        <NumberInput
          unit={t({ message: 'Days', context: 'delay unit' })}
          value={draft.dueInDays}
          onChange={(dueInDays) => change({ dueInDays })}
        />
      </Field>
    </Grid>
  );
}

export function ChecklistFields({
  draft,
  change,
  errorOf,
  choices,
}: Props<'checklist'>): ReactElement {
  const { t } = useLingui();
  return (
    <Field label={t`Checklist`} hideLabel error={errorOf('checklistId')}>
      <OnePicker
        choices={choices.checklists}
        value={draft.checklistId}
        onChange={(checklistId) => change({ checklistId })}
      />
    </Field>
  );
}

/** The patterns of a type, and the chosen one even if it is of another. */
function usePatterns(type: PatternType, chosenId: number | null, all: Choices): Choices {
  const fitting = usePatternOptions([type]);
  if (!fitting || fitting.some(({ id }) => id === chosenId)) return fitting;
  return [...(all ?? []).filter(({ id }) => id === chosenId), ...fitting];
}

export function MessageFields({ draft, change, errorOf, choices }: Props<'message'>): ReactElement {
  const { t } = useLingui();
  return (
    <Field
      label={t`Message pattern`}
      hideLabel
      hint={t`Each SMS is paid from the wallet, in a bulk move too.`}
      error={errorOf('patternId')}
    >
      <OnePicker
        choices={usePatterns('general', draft.patternId, choices.patterns)}
        value={draft.patternId}
        onChange={(patternId) => change({ patternId })}
      />
    </Field>
  );
}

export function TestFields({ draft, change, errorOf, choices }: Props<'test'>): ReactElement {
  const { t } = useLingui();
  return (
    <Grid columns={2} gap={3}>
      <Field label={t`Test`} error={errorOf('testId')} required>
        <OnePicker
          choices={choices.tests}
          value={draft.testId}
          onChange={(testId) => change({ testId })}
        />
      </Field>
      <Field label={t`Deadline in days`} error={errorOf('days')} required>
        <NumberInput value={draft.days} onChange={(days) => change({ days })} />
      </Field>
      <Field label={t`Invitation`} error={errorOf('patternId')}>
        <OnePicker
          clearable
          placeholder={t`The standard text, by SMS`}
          choices={usePatterns('test', draft.patternId, choices.patterns)}
          value={draft.patternId}
          onChange={(patternId) => change({ patternId })}
        />
      </Field>
    </Grid>
  );
}

export function WebhookFields({ draft, change, errorOf }: Props<'webhook'>): ReactElement {
  const { t } = useLingui();
  return (
    <Field
      label={t`API address`}
      hideLabel
      hint={t`It is sent the resume's summary. Its signing secret and log are under Webhooks.`}
      error={errorOf('url')}
    >
      <TextInput
        dir="ltr"
        inputMode="url"
        placeholder="https://"
        value={draft.url ?? ''}
        onChange={(url) => change({ url })}
      />
    </Field>
  );
}

export function MoveFields({ draft, change, errorOf, choices }: Props<'move'>): ReactElement {
  const { t } = useLingui();
  return (
    <Field label={t`Destination step`} hideLabel error={errorOf(choices.stepKey)}>
      <StepPicker choices={choices} value={draft} onChange={change} />
    </Field>
  );
}

export function RejectFields({ draft, change, errorOf, choices }: Props<'reject'>): ReactElement {
  const { t } = useLingui();
  return (
    <Grid columns={2} gap={3}>
      <Field label={t`Rejection reasons`} error={errorOf('reasonIds')} required>
        <ManyPicker
          choices={choices.reasons}
          value={draft.reasonIds}
          onChange={(reasonIds) => change({ reasonIds })}
        />
      </Field>
      <Field label={t`Message to the candidate`} error={errorOf('patternId')}>
        <OnePicker
          clearable
          placeholder={t`No message`}
          choices={usePatterns('rejection', draft.patternId, choices.patterns)}
          value={draft.patternId}
          onChange={(patternId) => change({ patternId })}
        />
      </Field>
    </Grid>
  );
}
