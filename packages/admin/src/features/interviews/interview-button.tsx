import type { Resume } from '@jazb/core/contract/resumes';
import { archiveStepId } from '@jazb/core/domain';
import { Button, useFormat } from '@jazb/ui';
import { useLingui } from '@lingui/react/macro';
import { CalendarClock, CalendarPlus, CalendarX } from 'lucide-react';
import { type ReactElement, useState } from 'react';
import { useSetSearchParams } from '../../shared';
import { InterviewDialog } from './forms/interview-dialog';
import { mayArrange } from './may-arrange';

/** The next interview, or the way to set one, in view under every tab. */
export function InterviewButton({ resume }: { resume: Resume }): ReactElement {
  const { t } = useLingui();
  const format = useFormat();
  const setParams = useSetSearchParams();
  const [isSetting, setIsSetting] = useState(false);
  const isLapsing = resume.stepId === archiveStepId;
  const when = resume.interviewAt && format.dateTime(resume.interviewAt);
  return (
    <>
      {when ? (
        <Button
          size="sm"
          variant={isLapsing ? 'dangerGhost' : 'soft'}
          icon={isLapsing ? <CalendarX /> : <CalendarClock />}
          aria-label={isLapsing ? t`Interview to be cancelled: ${when}` : t`Interview: ${when}`}
          onClick={() => setParams({ tab: 'interviews' })}
        >
          {isLapsing ? <s>{when}</s> : when}
        </Button>
      ) : (
        mayArrange(resume) && (
          <Button size="sm" icon={<CalendarPlus />} onClick={() => setIsSetting(true)}>
            {t`Set an interview`}
          </Button>
        )
      )}
      {isSetting && <InterviewDialog resume={resume} onClose={() => setIsSetting(false)} />}
    </>
  );
}
