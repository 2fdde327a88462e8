import type { AnswerOf, Endpoint, InputOf } from '@jazb/core/contract/operation';
import type { Named } from '@jazb/core/contract/shapes';
import type { Option } from '@jazb/ui';
import { useOperation } from '@jazb/ui/app';
import { useLingui } from '@lingui/react/macro';

type ChoiceOf<Op extends Endpoint> =
  AnswerOf<Op> extends { data: (infer Choice)[] } ? Choice : never;

export interface Choices<Choice> {
  choices: Choice[];
  /** Spreads last onto the select, so that a list that has not come does not look empty. */
  status: { placeholder?: string };
}

export function useChoices<Op extends Endpoint>(list: Op): Choices<ChoiceOf<Op>> {
  const { t } = useLingui();
  const { data, error } = useOperation(list, {} as InputOf<Op>);
  const answer = data as { data: ChoiceOf<Op>[] } | undefined;
  if (answer) return { choices: answer.data, status: {} };
  return { choices: [], status: { placeholder: error?.message ?? t`Loading…` } };
}

export function optionOf({ id, name }: Named): Option<number> {
  return { id, text: name };
}
