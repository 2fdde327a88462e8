import type { InputOf } from '@jazb/core/contract/operation';
import {
  createRuleTemplate,
  listRuleTemplates,
  updateRuleTemplate,
} from '@jazb/core/contract/rules';
import { useLingui } from '@lingui/react/macro';
import type { ReactElement } from 'react';
import { useIdParam, useOperation } from '../../shared';
import { EntryPage, editing } from '../../shared/catalogue';
import { RuleEditor } from './editor/rule-editor';

const listPath = '/setting/rules';

export function TemplatePage(): ReactElement {
  const { t } = useLingui();
  const [id] = useIdParam('templateId');
  return (
    <EntryPage
      id={id}
      query={useOperation(listRuleTemplates, {}, editing)}
      layout="normal"
      title={id ? t`Edit the rule template` : t`New rule template`}
      description={id && t`Jobs keep their own copies until you apply it to them again.`}
      back={{ to: listPath, label: t`Rule templates` }}
    >
      {(template) => (
        <RuleEditor
          start={template ?? {}}
          schema={createRuleTemplate.input}
          listPath={listPath}
          save={(draft, send) => {
            const input = draft as InputOf<typeof createRuleTemplate>;
            return id
              ? send(updateRuleTemplate, { ...input, id })
              : send(createRuleTemplate, input);
          }}
        />
      )}
    </EntryPage>
  );
}
