// What carries a sample past the door of an operation that needs no token.
import { standardQuestions } from '@jazb/core/application';
import { sendRegistrationCode } from '@jazb/core/contract/seeker-auth';
import { newBoard, showAd } from './ads';
import { fieldsOf, newJob, newPerson } from './factories';
import { codeSentTo } from './seekers';
import { anyone } from './server';

const experience = [{ title: 'حسابدار', company: 'آبان', startYear: 1400 }];

export const publicSamples = {
  register: () => newPerson(),
  async registerSeeker() {
    const username = newPerson().mobile;
    await anyone.call(sendRegistrationCode, { username });
    return { username, code: await codeSentTo(username), resumeId: null, resumeToken: null };
  },
  listOutbox: () => ({ cursor: null }),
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
