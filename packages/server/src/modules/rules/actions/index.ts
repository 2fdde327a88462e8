import type { RuleActions } from '@jazb/core/contract/rule-shapes';
import { type RuleActionKind, ruleActionKinds } from '@jazb/core/domain';
import type { Action, ConfigOf } from './action';
import { move, reject } from './moves';
import { message, webhook } from './outgoing';
import { assign, checklist, tag, task } from './review';
import { test } from './send-test';

const actions: { [Kind in RuleActionKind]: Action<Kind> } = {
  tag,
  assign,
  task,
  checklist,
  message,
  test,
  webhook,
  move,
  reject,
};

export interface ChosenAction {
  kind: RuleActionKind;
  action: Action<RuleActionKind>;
  config: ConfigOf<RuleActionKind>;
}

/** A rule's actions, in the order that they are taken. */
export function actionsOf(chosen: RuleActions): ChosenAction[] {
  return ruleActionKinds.flatMap(({ id: kind }) => {
    const config = chosen[kind];
    return config ? { kind, config, action: actions[kind] as Action<RuleActionKind> } : [];
  });
}
