import type { Board } from '@jazb/core/contract/pipeline';
import { IconButton, styled, toast } from '@jazb/ui';
import { plural } from '@lingui/core/macro';
import { useLingui } from '@lingui/react/macro';
import { Zap } from 'lucide-react';
import type { ReactElement } from 'react';
import { Link } from 'react-router';
import { useCan } from '../../shared';
import { StepIcon } from '../resumes';

/** Null for a member who may not open the job's rules. */
export function useRulesPath(job: Board['job'] | undefined): string | null {
  const canManage = useCan('rules.manage');
  return canManage && job?.canMoveResumes && !job.isPool ? `/jobs/rules?jobId=${job.id}` : null;
}

// On the step's icon, since a narrow column has no room for another.
const Bolt = styled(Zap, {
  position: 'absolute',
  insetBlockStart: -2,
  insetInlineStart: -2,
  padding: 2,
  borderRadius: '$full',
  backgroundColor: '$accentText',
  color: '$surface',
  fill: 'currentColor',
  '&&': { width: 14, height: 14 },
});

/** A step's icon. It tells everyone if the step has rules, and leads those who manage them there. */
export function StepMark({
  job,
  step,
}: {
  job: Board['job'];
  step: Board['steps'][number];
}): ReactElement {
  const { t } = useLingui();
  const path = useRulesPath(job);
  const count = step.ruleCount;
  const icon = <StepIcon kind={step.kind} />;
  if (count === 0) return icon;
  const label = t`This step has ${plural(count, { one: '# rule', other: '# rules' })}`;
  return (
    <IconButton
      size="sm"
      label={label}
      icon={
        <>
          {icon}
          <Bolt />
        </>
      }
      css={{ position: 'relative', flex: 'none', marginInline: -6 }}
      asChild={Boolean(path)}
      onClick={path ? undefined : () => toast.info(label, { id: label })}
    >
      {path && <Link to={`${path}&stepId=${step.id}`} />}
    </IconButton>
  );
}
