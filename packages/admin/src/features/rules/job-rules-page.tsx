import { listRules, type Rule, type RuledJob } from '@jazb/core/contract/rules';
import { Button, Heading, Row, Stack } from '@jazb/ui';
import { useLingui } from '@lingui/react/macro';
import { CircleAlert, Plus } from 'lucide-react';
import { type ReactElement, type ReactNode, useCallback } from 'react';
import { Link } from 'react-router';
import { Loaded, NotFound, Page, useIdParam, useOperation } from '../../shared';
import { StepIcon } from '../resumes';
import { StepRules } from './step-rules';
import { TemplateMenu } from './template-menu';
import { useRuleChoices } from './use-rule-choices';

interface StepSectionProps {
  name: string;
  icon: ReactNode;
  addPath?: string;
  /** The board has led to this step. */
  isSought?: boolean;
  children: ReactNode;
}

function StepSection({ name, icon, addPath, isSought, children }: StepSectionProps): ReactElement {
  const { t } = useLingui();
  const reveal = useCallback((section: HTMLElement | null) => {
    section?.scrollIntoView({ block: 'nearest' });
  }, []);
  return (
    <Stack as="section" aria-label={name} gap={2} ref={isSought ? reveal : undefined}>
      <Row css={{ paddingBlockEnd: '$1', borderBlockEnd: '1px solid $border' }}>
        {icon}
        <Heading size="md" css={{ flex: 1 }}>
          {name}
        </Heading>
        {addPath && (
          <Button asChild size="sm" variant="ghost" icon={<Plus />}>
            <Link to={addPath}>{t`Add a rule`}</Link>
          </Button>
        )}
      </Row>
      {children}
    </Stack>
  );
}

function RulesByStep({ job, rules }: { job: RuledJob; rules: Rule[] }): ReactElement {
  const { t } = useLingui();
  const choices = useRuleChoices(job);
  const [soughtId] = useIdParam('stepId');
  const listOf = (some: Rule[]): ReactElement => (
    <StepRules rules={some} jobId={job.id} choices={choices} />
  );
  const firstId = job.steps[0]?.id;
  const strays = rules.filter(({ stepId }) => stepId && !job.steps.some(({ id }) => id === stepId));
  const newPath = `/jobs/rules/edit?jobId=${job.id}`;

  return (
    <Stack gap={6}>
      {strays.length > 0 && (
        <StepSection name={t`Rules whose step was removed`} icon={<CircleAlert />}>
          {listOf(strays)}
        </StepSection>
      )}
      {job.steps.map(({ id, name, kind }) => (
        <StepSection
          key={id}
          name={name}
          icon={<StepIcon kind={kind} />}
          addPath={id === firstId ? newPath : `${newPath}&stepId=${id}`}
          isSought={id === soughtId}
        >
          {listOf(rules.filter(({ stepId }) => (stepId ?? firstId) === id))}
        </StepSection>
      ))}
    </Stack>
  );
}

export function JobRulesPage(): ReactElement {
  const { t } = useLingui();
  const [jobId] = useIdParam('jobId');
  const query = useOperation(listRules, jobId ? { jobId } : null);
  if (!jobId) return <NotFound />;
  return (
    <Page
      layout="narrow"
      title={t`Step rules`}
      description={t`What happens by itself in each step. A step's rules run from top to bottom.`}
      back={{ to: `/jobs/pipeline?jobId=${jobId}`, label: query.data?.job.title ?? t`Job` }}
      actions={query.data && <TemplateMenu jobId={jobId} rules={query.data.data} />}
    >
      <Loaded query={query}>{({ job, data }) => <RulesByStep job={job} rules={data} />}</Loaded>
    </Page>
  );
}
