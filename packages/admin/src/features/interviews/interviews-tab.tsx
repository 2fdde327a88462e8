import type { Interview } from '@jazb/core/contract/interview-shapes';
import { listResumeInterviews } from '@jazb/core/contract/interviews';
import type { Resume } from '@jazb/core/contract/resumes';
import { listSchedulingLinks } from '@jazb/core/contract/self-scheduling';
import { Button, EmptyState, Inline, Stack } from '@jazb/ui';
import { useLingui } from '@lingui/react/macro';
import { CalendarClock, CalendarPlus, Send } from 'lucide-react';
import { type ReactElement, useState } from 'react';
import { Loaded, useOperation } from '../../shared';
import { CancelDialog } from './forms/cancel-dialog';
import { InterviewDialog } from './forms/interview-dialog';
import { LinkDialog } from './forms/link-dialog';
import { InterviewCard } from './interview-card';
import { mayArrange } from './may-arrange';
import { keptFresh } from './revalidate-interviews';
import { WaitingLinkCard } from './waiting-link-card';

type Acting = { action: 'set' | 'link' } | { action: 'change' | 'cancel'; interview: Interview };

export function InterviewsTab({ resume }: { resume: Resume }): ReactElement {
  const { t } = useLingui();
  const { id } = resume;
  const [acting, setActing] = useState<Acting>();
  const query = useOperation(listResumeInterviews, { id }, keptFresh);
  const links = useOperation(listSchedulingLinks, { id }, keptFresh).data?.data ?? [];
  const dialog = { resume, onClose: () => setActing(undefined) };
  const buttons = (justify: 'start' | 'center'): ReactElement | false =>
    mayArrange(resume) && (
      <Inline justify={justify}>
        <Button variant="soft" icon={<CalendarPlus />} onClick={() => setActing({ action: 'set' })}>
          {t`Set an interview`}
        </Button>
        <Button icon={<Send />} onClick={() => setActing({ action: 'link' })}>
          {t`Let the candidate pick`}
        </Button>
      </Inline>
    );

  return (
    <>
      <Loaded query={query}>
        {({ data }) =>
          data.length + links.length === 0 ? (
            <EmptyState
              compact
              icon={<CalendarClock />}
              title={t`No interview yet`}
              description={
                mayArrange(resume) &&
                t`Set a time yourself, or send a link on which the candidate picks one.`
              }
              action={buttons('center')}
            />
          ) : (
            <Stack gap={3}>
              {buttons('start')}
              <Stack as="ul" gap={3}>
                {links.map((link) => (
                  <WaitingLinkCard key={link.id} link={link} canRevoke={mayArrange(resume)} />
                ))}
                {data.map((interview) => (
                  <InterviewCard
                    key={interview.id}
                    interview={interview}
                    onAct={(action) => setActing({ action, interview })}
                  />
                ))}
              </Stack>
            </Stack>
          )
        }
      </Loaded>
      {acting?.action === 'set' && <InterviewDialog {...dialog} />}
      {acting?.action === 'link' && <LinkDialog {...dialog} />}
      {acting?.action === 'change' && <InterviewDialog {...dialog} interview={acting.interview} />}
      {acting?.action === 'cancel' && <CancelDialog {...dialog} interview={acting.interview} />}
    </>
  );
}
