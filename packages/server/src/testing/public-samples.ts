// What carries a sample past the door of an operation that needs no token, or a link's instead.
import { standardQuestions } from '@jazb/core/application';
import { startSitting } from '@jazb/core/contract/public-tests';
import { sendRegistrationCode } from '@jazb/core/contract/seeker-auth';
import { newBoard, showAd } from './ads';
import { fieldsOf, newJob, newPerson } from './factories';
import { codeSentTo } from './seekers';
import { anyone } from './server';
import { newSitting } from './sittings';

const experience = [{ title: 'حسابدار', company: 'آبان', startYear: 1400 }];

async function sitting({ senior, idOf }) {
  const { key } = await newSitting(senior, await idOf('resume'), await idOf('test'));
  await anyone.call(startSitting, key);
  const answers = [
    { index: 0, value: [1] },
    { index: 2, value: 'پاسخ' },
  ];
  return { ...key, answers };
}

export const publicSamples = {
  register: () => newPerson(),
  async registerSeeker() {
    const username = newPerson().mobile;
    await anyone.call(sendRegistrationCode, { username });
    return { username, code: await codeSentTo(username), resumeId: null, resumeToken: null };
  },
  listOutbox: () => ({ cursor: null }),
  addGuestComment: async ({ record }) => ({
    guId: (await record('guestLink')).url.split('/').at(-1),
  }),
  saveAnswers: sitting,
  saveResumeDraft: () => ({ resumeToken: null, experience }),
  recordVisit: async ({ idOf }) => ({ jobId: await idOf('job'), visitorId: null }),
  listCompanyJobs: ({ senior }) => ({ slug: senior.slug, cursor: null }),
  async listPublisherJobs({ senior, record }) {
    const { id, slug } = await newBoard();
    await showAd(senior, await record('job'), id);
    return { slug, cursor: null };
  },
  async applyToJob({ senior }) {
    const modes = Object.fromEntries(
      Object.keys(standardQuestions).map((key) => [key, 'optional']),
    );
    const { firstName, lastName, mobile, ...others } = modes;
    const job = await newJob(senior, { fields: fieldsOf(others) });
    return { id: job.id, ...newPerson(), experience };
  },
};
