import { newPerson } from '../factories';
import {
  accountFields,
  adUrl,
  applicationOf,
  deliver,
  inboxOf,
  newAccount,
  newAd,
} from '../job-boards';
import { origin } from '../server';

export const unguardedTables = ['job_boards'];

export const needNoToken = { anyone: ['readBoardMailFile'] };

/** The test server itself, so that no mailbox is ever sought elsewhere. */
const ownMailbox = () => ({
  ...accountFields,
  isReading: true,
  host: 'localhost',
  port: new URL(origin).port,
  login: 'jobs',
  password: 'secret',
});

export function makers({ senior, idOf }) {
  const account = async () => ({ id: await idOf('jobBoardAccount'), companyId: senior.companyId });
  return {
    jobBoardAccount: () => newAccount(senior),
    jobBinding: async () => newAd(senior, await account(), { job: { id: await idOf('job') } }),
    async boardMail() {
      await deliver(await account(), applicationOf(newPerson(), { text: '' }));
      return (await inboxOf(senior))[0];
    },
  };
}

const ad = () => ({ url: adUrl('c3D4'), code: null });

export const adjustments = {
  createJobBoardAccount: ownMailbox,
  updateJobBoardAccount: ownMailbox,
  checkJobBoardAccount: ({ senior }) => newAccount(senior, { ...ownMailbox(), jobBoardId: 3 }),
  createJobBinding: ad,
  updateJobBinding: ad,
};
