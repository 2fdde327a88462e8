import { sendUsernameCode } from '@jazb/core/contract/seeker-auth';
import { newCompany, newPerson, password, pdf } from '../factories';
import { codeSentTo, newSentApplication, newSimpleJob, saveFile } from '../seekers';

const withPassword = () => ({ currentPassword: password });
const withJob = async () => ({ id: (await newSimpleJob(await newCompany())).id });

export const adjustments = {
  changeSeekerPassword: withPassword,
  deleteSeekerAccount: withPassword,
  sendUsernameCode: () => ({ currentPassword: password, username: newPerson().email }),
  async changeSeekerUsername(seeker) {
    const username = newPerson().email;
    await seeker.call(sendUsernameCode, { username, currentPassword: password });
    return { username, code: await codeSentTo(username) };
  },
  async getSeekerFileLink(seeker) {
    await saveFile(seeker);
  },
  saveResumeRecords: () => ({ section: 'experience', rows: [{ title: 'مدیر', company: 'آبان' }] }),
  getApplicationPlan: withJob,
  applyAsSeeker: withJob,
  withdrawSentApplication: async (seeker) => ({
    id: (await newSentApplication(seeker, await withJob())).id,
  }),
};

export const files = { setSeekerFile: [['file', 'resume.pdf', pdf]] };

export const needNoToken = {
  anyone: [
    'confirmRecoveryCode',
    'discardResumeDraft',
    'readSeekerFile',
    'registerSeeker',
    'resetSeekerPassword',
    'saveResumeDraft',
    'sendRecoveryCode',
    'sendRegistrationCode',
    'setDraftFile',
  ],
};

export const unguardedTables = ['seeker_resumes'];
