import { hostedBoards } from '@jazb/core/domain';
import type { Settings } from '../../platform/settings';
import type { Publisher } from './tables';

/** Null for a publisher with a site of its own. */
export function hostedPageOf({ publicUrl }: Settings, publisherId: number): string | null {
  const board = hostedBoards.find((each) => each.publisherId === publisherId);
  return board ? publicUrl + board.path : null;
}

/** On a publisher's own site, the widget opens the job that the page's fragment names. */
export function adUrlOf(
  settings: Settings,
  { id, jobsPage }: Pick<Publisher, 'id' | 'jobsPage'>,
  jobId: number,
): string | null {
  const hostedPage = hostedPageOf(settings, id);
  if (hostedPage) return `${hostedPage}/job-ad/${jobId}/${id}`;
  return jobsPage && `${jobsPage.split('#')[0]}#jazb-job=${jobId}`;
}
