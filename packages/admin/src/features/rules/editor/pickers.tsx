// Selects for what a rule names. A choice that has been deleted stays in view, to be taken out.
import { Combobox, MultiSelect, type Option, type OptionId, Select } from '@jazb/ui';
import { useLingui } from '@lingui/react/macro';
import type { ReactElement } from 'react';
import type { StepChoice } from '../rule-draft';
import type { Choices, RuleChoices } from '../use-rule-choices';

function useOptions<Id extends OptionId>(choices: Choices<Id>, chosen: Id[]): Option<Id>[] {
  const { t } = useLingui();
  const text = choices ? t`(deleted)` : t`Loading…`;
  const missing = chosen.filter((id) => !choices?.some((each) => each.id === id));
  return [...missing.map((id) => ({ id, text })), ...(choices ?? [])];
}

interface PickerProps<Value> {
  choices: Choices;
  value: Value | null;
  onChange: (value: Value | null) => void;
}

export function OnePicker({
  choices,
  ...select
}: PickerProps<number> & { clearable?: boolean; placeholder?: string }): ReactElement {
  return <Combobox options={useOptions(choices, select.value ? [select.value] : [])} {...select} />;
}

export function ManyPicker({ choices, value, onChange }: PickerProps<number[]>): ReactElement {
  const chosen = value ?? [];
  return <MultiSelect options={useOptions(choices, chosen)} value={chosen} onChange={onChange} />;
}

interface StepPickerProps {
  choices: RuleChoices;
  value: StepChoice;
  onChange: (value: StepChoice) => void;
}

export function StepPicker({ choices, value, onChange }: StepPickerProps): ReactElement {
  const { steps, stepKey } = choices;
  const chosen = value[stepKey] ?? null;
  const options = useOptions(steps, chosen ? [chosen] : []);
  return <Select options={options} value={chosen} onChange={(id) => onChange({ [stepKey]: id })} />;
}
