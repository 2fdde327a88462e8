import * as applicationsApi from '@jazb/core/contract/seeker-applications';
import * as authApi from '@jazb/core/contract/seeker-auth';
import * as resumeApi from '@jazb/core/contract/seeker-resume';
import { type Presentable, type Route, route } from '../../platform/http/route';
import type { Task } from '../../platform/queue/task';
import {
  changeSeekerPassword,
  changeSeekerUsername,
  deleteSeekerAccount,
  sendUsernameCode,
} from './account';
import { applyAsSeeker, getApplicationPlan } from './apply';
import { discardResumeDraft, saveResumeDraft, setDraftFile, sweepDrafts } from './drafts';
import { asSeeker, type SeekerContext, type SeekerScope } from './find-seeker';
import { listSentApplications, withdrawSentApplication } from './history';
import { toJsonResume } from './json-resume';
import { confirmRecoveryCode, resetSeekerPassword, sendRecoveryCode } from './recovery';
import { registerSeeker, sendRegistrationCode } from './register';
import { getSeekerFileLink, readSeekerFile, replaceFile, setSeekerFile } from './resume-file';
import {
  addToResume,
  presentResume,
  saveContactData,
  savePersonalData,
  saveResumeRecords,
} from './saved-resume';
import type { SeekerResumeRecord } from './tables';

/** Makes a handler that answers with the resume as `work` leaves it. */
function resumeAfter<Input>(
  work: (scope: SeekerScope, input: Input) => Promise<SeekerResumeRecord>,
): (context: SeekerContext, input: Input) => Promise<Presentable<resumeApi.SeekerResume>> {
  return (context, input) =>
    asSeeker(context, async (scope) =>
      presentResume(await work(scope, input), scope.user.mobile, context.i18n),
    );
}

export const routes: Route[] = [
  route(authApi.sendRegistrationCode, sendRegistrationCode),
  route(authApi.registerSeeker, registerSeeker),
  route(authApi.sendRecoveryCode, sendRecoveryCode),
  route(authApi.confirmRecoveryCode, confirmRecoveryCode),
  route(authApi.resetSeekerPassword, resetSeekerPassword),
  route(authApi.getSeekerAccount, (context) => asSeeker(context, ({ user }) => user)),
  route(authApi.changeSeekerPassword, changeSeekerPassword),
  route(authApi.sendUsernameCode, sendUsernameCode),
  route(authApi.changeSeekerUsername, changeSeekerUsername),
  route(authApi.deleteSeekerAccount, deleteSeekerAccount),

  route(
    resumeApi.getSeekerResume,
    resumeAfter(async ({ resume }) => resume),
  ),
  route(resumeApi.savePersonalData, resumeAfter(savePersonalData)),
  route(resumeApi.saveContactData, resumeAfter(saveContactData)),
  route(resumeApi.saveResumeRecords, resumeAfter(saveResumeRecords)),
  route(resumeApi.addToSeekerResume, resumeAfter(addToResume)),
  route(resumeApi.setSeekerFile, setSeekerFile),
  route(
    resumeApi.removeSeekerFile,
    resumeAfter((scope) => replaceFile(scope, scope.resume, null)),
  ),
  route(resumeApi.getSeekerFileLink, getSeekerFileLink),
  route(resumeApi.readSeekerFile, readSeekerFile),
  route(resumeApi.exportJsonResume, (context) =>
    asSeeker(context, ({ resume, user }) => ({
      resume: toJsonResume(resume.sections, user.mobile, context.i18n),
    })),
  ),
  route(resumeApi.setDraftFile, setDraftFile),
  route(resumeApi.saveResumeDraft, saveResumeDraft),
  route(resumeApi.discardResumeDraft, discardResumeDraft),

  route(applicationsApi.getApplicationPlan, getApplicationPlan),
  route(applicationsApi.applyAsSeeker, applyAsSeeker),
  route(applicationsApi.listSentApplications, listSentApplications),
  route(applicationsApi.withdrawSentApplication, withdrawSentApplication),
];

export const tasks: Task[] = [sweepDrafts];
