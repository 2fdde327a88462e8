import type { InputOf } from '@jazb/core/contract/operation';
import { createRule, listRules, updateRule } from '@jazb/core/contract/rules';
import { useLingui } from '@lingui/react/macro';
import type { ReactElement } from 'react';
import { NotFound, useIdParam, useOperation } from '../../shared';
import { EntryPage, editing } from '../../shared/catalogue';
import { RuleEditor } from './editor/rule-editor';

export function RulePage(): ReactElement {
  const { t } = useLingui();
  const [[jobId], [id], [stepId]] = [
    useIdParam('jobId'),
    useIdParam('ruleId'),
    useIdParam('stepId'),
  ];
  const query = useOperation(listRules, jobId ? { jobId } : null, editing);
  if (!jobId) return <NotFound />;
  const listPath = `/jobs/rules?jobId=${jobId}`;
  const job = query.data?.job;
  const fresh = { jobId, stepId, trigger: stepId ? 'enters' : 'arrives' } as const;

  return (
    <EntryPage
      id={id}
      query={query}
      layout="normal"
      title={id ? t`Edit the rule` : t`New rule`}
      description={job?.title}
      back={{ to: listPath, label: t`Step rules` }}
    >
      {(rule) => (
        <RuleEditor
          job={job}
          start={{ ...fresh, ...rule }}
          schema={createRule.input}
          listPath={listPath}
          save={(draft, send) => {
            const input = { ...draft, jobId } as InputOf<typeof createRule>;
            return id ? send(updateRule, { ...input, id }) : send(createRule, input);
          }}
        />
      )}
    </EntryPage>
  );
}
