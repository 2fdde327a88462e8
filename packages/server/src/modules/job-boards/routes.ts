import * as inbox from '@jazb/core/contract/board-inbox';
import * as ads from '@jazb/core/contract/job-bindings';
import * as accounts from '@jazb/core/contract/job-boards';
import { asMember, memberRoute, type Route, route } from '../../platform/http/route';
import type { Task } from '../../platform/queue/task';
import { checkAccount } from './accounts/check-account';
import { fetchAllMail, fetchMail } from './accounts/fetch-mail';
import { listAccounts, listCompanyJobBoards } from './accounts/list-accounts';
import { createAccount, deleteAccount, updateAccount } from './accounts/save-account';
import { createAd, deleteAd, toggleAd, updateAd } from './ads/change-ads';
import { listAds, listJobBindings } from './ads/list-ads';
import { pushApplication } from './ads/push-application';
import { getMailFileLink, readMailFile } from './inbox/file-links';
import { getMail, listMails } from './inbox/find-mails';
import { assignMails, correctMail, dismissMails } from './inbox/handle-mails';
import { sweepBoardMails } from './inbox/remove-mails';

export const routes: Route[] = [
  memberRoute(accounts.listCompanyJobBoards, listCompanyJobBoards),
  memberRoute(accounts.listJobBoardAccounts, listAccounts),
  memberRoute(accounts.createJobBoardAccount, createAccount),
  memberRoute(accounts.updateJobBoardAccount, updateAccount),
  memberRoute(accounts.deleteJobBoardAccount, deleteAccount),
  route(accounts.checkJobBoardAccount, checkAccount),

  memberRoute(ads.listJobBindings, listJobBindings),
  memberRoute(ads.toggleJobBinding, toggleAd),
  memberRoute(ads.listBoardAds, listAds),
  memberRoute(ads.createJobBinding, createAd),
  memberRoute(ads.updateJobBinding, updateAd),
  memberRoute(ads.deleteJobBinding, deleteAd),
  route(ads.pushApplication, (context, input) =>
    asMember(context, (scope) => pushApplication(scope, input, context.uploads)),
  ),

  memberRoute(inbox.listBoardMails, listMails),
  memberRoute(inbox.getBoardMail, getMail),
  memberRoute(inbox.correctBoardMail, correctMail),
  memberRoute(inbox.assignBoardMails, assignMails),
  memberRoute(inbox.dismissBoardMails, dismissMails),
  route(inbox.getBoardMailFileLink, getMailFileLink),
  route(inbox.readBoardMailFile, readMailFile),
];

export const tasks: Task[] = [fetchMail, fetchAllMail, sweepBoardMails];
