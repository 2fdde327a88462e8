import { type RuleActionKind, ruleActionKinds } from '@jazb/core/domain';
import { plural } from '@lingui/core/macro';
import { useLingui } from '@lingui/react/macro';
import type { ActionDraft, ActionDrafts } from '../rule-draft';
import type { RuleChoices } from '../use-rule-choices';
import { usePhrases, value } from './use-phrases';

type Wordings = { [Kind in RuleActionKind]: (draft: ActionDraft<Kind>) => string | string[] };

/** A clause for each thing that the rule does, in the order that it does them. */
export function useActionWords(actions: ActionDrafts, choices: RuleChoices): string[] {
  const { t } = useLingui();
  const { quoted, nameIn, namesIn, allOf } = usePhrases();

  function sending(patternId: number | null): string {
    const pattern = nameIn(choices.patterns, patternId);
    return t`send the candidate the message ${pattern}`;
  }

  const wordings: Wordings = {
    tag({ tagIds }) {
      const tags = allOf(namesIn(choices.tags, tagIds));
      return t`tag it ${tags}`;
    },
    assign({ assigneeId }) {
      const member = nameIn(choices.members, assigneeId);
      return t`make ${member} its reviewer`;
    },
    task({ title, assigneeId, dueInDays: days }) {
      const [task, member] = [quoted(title), nameIn(choices.members, assigneeId)];
      if (days === null) return t`give ${member} the task ${task}`;
      if (days === 0) return t`give ${member} the task ${task} for the same day`;
      const time = value(t`${plural(days, { one: '# day', other: '# days' })}`);
      return t`give ${member} ${time} for the task ${task}`;
    },
    checklist({ checklistId }) {
      const checklist = nameIn(choices.checklists, checklistId);
      return t`attach the checklist ${checklist}`;
    },
    message: ({ patternId }) => sending(patternId),
    test({ testId, days: given }) {
      const [test, days] = [nameIn(choices.tests, testId), given ?? 0];
      const time = value(t`${plural(days, { one: '# day', other: '# days' })}`);
      return t`give the candidate ${time} for the test ${test}`;
    },
    webhook({ url }) {
      const host = quoted(/^https?:\/\/(?:[^/@]*@)?([^/?#]+)/i.exec(url ?? '')?.[1]);
      return t`call the API at ${host}`;
    },
    move(draft) {
      const step = nameIn(choices.steps, draft[choices.stepKey]);
      return t`move it to ${step}`;
    },
    reject({ reasonIds, patternId }) {
      const reasons = allOf(namesIn(choices.reasons, reasonIds));
      return [t`reject it for ${reasons}`, ...(patternId ? [sending(patternId)] : [])];
    },
  };

  function wordsOf<Kind extends RuleActionKind>(kind: Kind): string | string[] {
    const draft = actions[kind];
    return draft ? wordings[kind](draft as ActionDraft<Kind>) : [];
  }
  return ruleActionKinds.flatMap(({ id }) => wordsOf(id));
}
