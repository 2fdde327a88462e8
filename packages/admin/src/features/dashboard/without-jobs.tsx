import { Button, Card, EmptyState, Inline } from '@jazb/ui';
import { useLingui } from '@lingui/react/macro';
import { Compass } from 'lucide-react';
import type { ReactElement } from 'react';
import { Link } from 'react-router';
import { useCan } from '../../shared';

/** In place of the figures, which would all be zero for a member who may see no job. */
export function WithoutJobs(): ReactElement {
  const { t } = useLingui();
  const [canViewJobs, canViewResumes] = [useCan('jobs.view'), useCan('resumes.view')];
  const links = [
    { to: '/task/interview', label: t`Interviews`, isOpen: canViewResumes },
    { to: '/recruitment-requests/index', label: t`My requests`, isOpen: useCan('requests.create') },
    {
      to: '/recruitment-requests/users',
      label: t`Colleagues' requests`,
      isOpen: useCan('requests.view'),
    },
    { to: '/setting', label: t`Settings`, isOpen: true },
  ].filter(({ isOpen }) => isOpen);
  return (
    <Card>
      <EmptyState
        tone="neutral"
        icon={<Compass />}
        title={
          canViewJobs
            ? t`You are on no job's team yet`
            : t`Your role does not cover jobs and resumes`
        }
        description={
          canViewJobs
            ? t`A job appears here once you join its team. You can still open the resume of anyone whom you interview.`
            : t`If you need them, ask whoever manages your company's members. These parts are open to you:`
        }
        action={
          <Inline justify="center">
            {links.map(({ to, label }) => (
              <Button key={to} asChild>
                <Link to={to}>{label}</Link>
              </Button>
            ))}
          </Inline>
        }
      />
    </Card>
  );
}
