import { listBoardMails } from '@jazb/core/contract/board-inbox';
import { listBoardAds, listJobBindings } from '@jazb/core/contract/job-bindings';
import { listJobBoardAccounts } from '@jazb/core/contract/job-boards';
import { revalidate } from '../../../shared';

export function revalidateAds(): Promise<void> {
  return revalidate(listBoardAds, listJobBindings, listJobBoardAccounts, listBoardMails);
}
