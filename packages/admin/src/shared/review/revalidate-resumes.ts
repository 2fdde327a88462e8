import { listInterviews, listResumeInterviews } from '@jazb/core/contract/interviews';
import type { Endpoint } from '@jazb/core/contract/operation';
import { getBoard } from '@jazb/core/contract/pipeline';
import { getResume, listResumes } from '@jazb/core/contract/resumes';
import { revalidate } from '@jazb/ui/app';

/** After a change to a resume: refreshes it wherever it is shown, and these operations too. */
export function revalidateResumes(...others: Endpoint[]): Promise<void> {
  return revalidate(
    getResume,
    getBoard,
    listResumes,
    listInterviews,
    listResumeInterviews,
    ...others,
  );
}
