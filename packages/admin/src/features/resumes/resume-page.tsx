import { Card, useBreakpoint } from '@jazb/ui';
import { useLingui } from '@lingui/react/macro';
import type { ReactElement } from 'react';
import { useNavigate } from 'react-router';
import { fullName, Loaded, NotFound, Page, useIdParam } from '../../shared';
import { ResumeActions } from './detail/resume-actions';
import { ResumeOrigin } from './detail/resume-origin';
import { ResumeView } from './detail/resume-view';
import { StepBadge } from './step-badge';
import { useResume } from './use-resume';

export function ResumePage(): ReactElement {
  const { t } = useLingui();
  const [resumeId] = useIdParam('resumeId');
  const query = useResume(resumeId);
  const resume = query.data;
  const navigate = useNavigate();
  const place = !resume
    ? { to: '/resumes', label: t`Resumes` }
    : resume.job.isPool
      ? { to: '/resumes/pool', label: t`Talent pool` }
      : { to: `/jobs/pipeline?jobId=${resume.job.id}`, label: t`Pipeline` };
  const isInterviewerOnly = resume?.permissions.canOpenJob === false;
  const back = isInterviewerOnly ? { to: '/task/interview', label: t`Interviews` } : place;
  return (
    <Page
      layout={useBreakpoint('lg') ? 'full' : 'normal'}
      title={resume ? fullName(resume) : t`Resume`}
      back={back}
      meta={resume && <StepBadge resume={resume} />}
      description={resume && <ResumeOrigin resume={resume} />}
      actions={
        resume && (
          <ResumeActions resume={resume} onGone={() => navigate(back.to, { replace: true })} />
        )
      }
    >
      {resumeId ? (
        <Loaded query={query}>
          {(loaded) => (
            <Card padding="none" css={{ '@lg': { flex: 1, minHeight: 0, overflowY: 'auto' } }}>
              <ResumeView key={loaded.id} resume={loaded} />
            </Card>
          )}
        </Loaded>
      ) : (
        <NotFound />
      )}
    </Page>
  );
}
