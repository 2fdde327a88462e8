import {
  deleteRuleTemplate,
  listRuleTemplates,
  type RuleTemplate,
} from '@jazb/core/contract/rules';
import { Badge, Button, Card, EmptyState, Inline, Stack, Text } from '@jazb/ui';
import { plural } from '@lingui/core/macro';
import { useLingui } from '@lingui/react/macro';
import { CopyPlus, Plus, Zap } from 'lucide-react';
import { type ReactElement, useState } from 'react';
import { Link, useNavigate } from 'react-router';
import { call, Loaded, Page, revalidate, useOperation } from '../../shared';
import { JobSelect } from '../../shared/catalogue';
import { ApplyDialog } from './apply-dialog';
import { RuleSummary } from './rule-summary';
import { useRuleChoices } from './use-rule-choices';

const editPath = '/setting/rules/edit';

function TemplateSummary({ template }: { template: RuleTemplate }): ReactElement {
  const { t } = useLingui();
  const [isApplying, setApplying] = useState(false);
  const { id, jobCount } = template;
  return (
    <RuleSummary
      rule={template}
      choices={useRuleChoices(undefined)}
      editPath={`${editPath}?templateId=${id}`}
      badge={template.isForNewJobs && <Badge tone="accent">{t`In every new job`}</Badge>}
      deleteNote={t`Jobs keep their copies of it.`}
      onDelete={async () => {
        await call(deleteRuleTemplate, { id }, { quiet: true });
        await revalidate(listRuleTemplates);
      }}
    >
      <Inline justify="between">
        <Text size="xs" tone="faint">
          {jobCount > 0
            ? t`Used in ${plural(jobCount, { one: '# job', other: '# jobs' })}`
            : t`Not used in any job yet`}
        </Text>
        <Button size="sm" icon={<CopyPlus />} onClick={() => setApplying(true)}>
          {t`Apply to jobs`}
        </Button>
      </Inline>
      {isApplying && <ApplyDialog template={template} onClose={() => setApplying(false)} />}
    </RuleSummary>
  );
}

export function TemplatesPage(): ReactElement {
  const { t } = useLingui();
  const navigate = useNavigate();
  return (
    <Page
      title={t`Rule templates`}
      description={t`Write a step rule once, and apply it to any job.`}
      actions={
        <>
          <JobSelect
            aria-label={t`See a job's rules`}
            placeholder={t`See a job's rules`}
            value={null}
            onChange={(id) => navigate(`/jobs/rules?jobId=${id}`)}
            css={{ width: 220 }}
          />
          <Button asChild variant="primary" icon={<Plus />}>
            <Link to={editPath}>{t`New rule template`}</Link>
          </Button>
        </>
      }
    >
      <Loaded query={useOperation(listRuleTemplates, {})}>
        {({ data }) =>
          data.length === 0 ? (
            <EmptyState
              icon={<Zap />}
              title={t`No rule template yet`}
              description={t`A rule does the routine work for you: it can message, tag, assign, move or reject a resume when it enters a step.`}
            />
          ) : (
            <Stack as="ul" gap={3}>
              {data.map((template) => (
                <Card as="li" key={template.id} padding="sm">
                  <TemplateSummary template={template} />
                </Card>
              ))}
            </Stack>
          )
        }
      </Loaded>
    </Page>
  );
}
