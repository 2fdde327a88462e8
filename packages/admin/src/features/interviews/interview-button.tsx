import type { Resume } from '@jazb/core/contract/resumes';
import { Button, useFormat } from '@jazb/ui';
import { useLingui } from '@lingui/react/macro';
import { CalendarClock, CalendarPlus } from 'lucide-react';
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
  const when = resume.interviewAt && format.dateTime(resume.interviewAt);
  return (
    <>
      {when ? (
        <Button
          size="sm"
          variant="soft"
          icon={<CalendarClock />}
          aria-label={t`Interview: ${when}`}
          onClick={() => setParams({ tab: 'interviews' })}
        >
          {when}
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
