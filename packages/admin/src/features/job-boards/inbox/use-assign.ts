import type { Call } from '@jazb/core/client';
import { assignBoardMails, listBoardMails } from '@jazb/core/contract/board-inbox';
import type { InputOf } from '@jazb/core/contract/operation';
import { toast } from '@jazb/ui';
import { plural } from '@lingui/core/macro';
import { useLingui } from '@lingui/react/macro';
import { revalidateResumes } from '../../../shared/review';

/** Makes resumes of mail, and says what came of it. */
export function useAssign(): (
  send: Call,
  input: InputOf<typeof assignBoardMails>,
) => Promise<void> {
  const { t } = useLingui();
  return async (send, input) => {
    const { resumeIds, leftIds } = await send(assignBoardMails, input);
    const [added, left] = [resumeIds.length, leftIds.length];
    if (added > 0) {
      toast.success(
        t`${plural(added, { one: '# waiting resume was added to the job', other: '# waiting resumes were added to the job' })}`,
      );
    }
    if (left > 0) {
      toast.info(
        t`${plural(left, { one: '# mail still needs a name and a mobile number', other: '# mails still need a name and a mobile number' })}`,
      );
    }
    await revalidateResumes(listBoardMails);
  };
}
