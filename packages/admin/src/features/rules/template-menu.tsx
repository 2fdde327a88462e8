import {
  applyRuleTemplate,
  listRules,
  listRuleTemplates,
  type Rule,
} from '@jazb/core/contract/rules';
import { Button, Menu, MenuItem, MenuSeparator, toast } from '@jazb/ui';
import { useLingui } from '@lingui/react/macro';
import { CopyPlus, Settings } from 'lucide-react';
import type { ReactElement } from 'react';
import { Link } from 'react-router';
import { call, revalidate, useOperation } from '../../shared';

/** Gives one job a copy of a template that it does not have yet. */
export function TemplateMenu({ jobId, rules }: { jobId: number; rules: Rule[] }): ReactElement {
  const { t } = useLingui();
  const templates = useOperation(listRuleTemplates, {}).data?.data ?? [];

  async function add(id: number): Promise<void> {
    const refusal = await call(applyRuleTemplate, { id, jobIds: [jobId] }, { quiet: true }).then(
      ({ skipped }) => skipped[0]?.reason,
      ({ message }: Error) => message,
    );
    if (refusal) toast.error(refusal);
    else toast.success(t`Saved`);
    await revalidate(listRules);
  }

  return (
    <Menu trigger={<Button icon={<CopyPlus />}>{t`From a template`}</Button>}>
      {templates.map(({ id, name }) => (
        <MenuItem
          key={id}
          disabled={rules.some(({ templateId }) => templateId === id)}
          onSelect={() => add(id)}
        >
          <bdi>{name}</bdi>
        </MenuItem>
      ))}
      {templates.length > 0 && <MenuSeparator />}
      <MenuItem asChild icon={<Settings />}>
        <Link to="/setting/rules">{t`Rule templates`}</Link>
      </MenuItem>
    </Menu>
  );
}
