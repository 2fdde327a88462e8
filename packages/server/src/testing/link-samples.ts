// What opens the door of an operation behind a link or a code. Most of these work only once, so
// each request is given its own.
import { requestPasswordReset } from '@jazb/core/contract/auth';
import { getBoardMailFileLink } from '@jazb/core/contract/board-inbox';
import { createGuestLink, getGuestView } from '@jazb/core/contract/guests';
import { invite } from '@jazb/core/contract/invitations';
import { sendTestCode, startSitting } from '@jazb/core/contract/public-tests';
import { listRoles } from '@jazb/core/contract/roles';
import { confirmRecoveryCode, sendRecoveryCode } from '@jazb/core/contract/seeker-auth';
import { pickSlot } from '@jazb/core/contract/self-scheduling';
import { setTestOpen } from '@jazb/core/contract/tests';
import { newStatusLink, saveStatusLinks } from '../modules/application-status/status-links';
import { newCompany, newMember, newPerson, newResumes, newSeeker, tokenSentTo } from './factories';
import { arrangement, at, newSchedulingLink } from './interviews';
import { codeSentTo } from './seekers';
import { anyone, origin, services } from './server';
import { newSitting } from './sittings';

const tokenOf = ({ url }) => url.split('/').at(-1);

async function newResumeId({ senior, record }) {
  return (await newResumes(senior, await record('job'), [{}]))[0];
}

/** With an interviewer of its own, whose slots are all free. */
async function freeSlot(world) {
  const interviewer = await newMember(world.senior, ['resumes.view']);
  const id = await newResumeId(world);
  const { token } = await newSchedulingLink(world.senior, id, arrangement(interviewer));
  return { token, startsAt: at('10:00') };
}

async function begunSitting(world) {
  const { key } = await newSitting(
    world.senior,
    await newResumeId(world),
    await world.idOf('test'),
  );
  await anyone.call(startSitting, key);
  const answers = [
    { index: 0, value: [1] },
    { index: 2, value: 'پاسخ' },
  ];
  return { ...key, answers };
}

export const linkSamples = {
  async resetPassword({ senior }) {
    const { email } = await newMember(senior, []);
    await anyone.call(requestPasswordReset, { username: email });
    return { token: await tokenSentTo(email) };
  },
  async resetSeekerPassword() {
    const username = (await newSeeker()).mobile;
    await anyone.call(sendRecoveryCode, { username });
    const proof = { username, code: await codeSentTo(username) };
    return { username, code: (await anyone.call(confirmRecoveryCode, proof)).resetCode };
  },
  async acceptInvitation() {
    // One company's seats would run out.
    const [senior, person] = [await newCompany(), newPerson()];
    const [role] = (await senior.call(listRoles)).data;
    await senior.call(invite, { username: person.email, roleId: role.id });
    return { ...person, token: await tokenSentTo(person.email) };
  },
  addGuestComment: async ({ record }) => ({ guId: tokenOf(await record('guestLink')) }),
  async saveGuestScore({ senior, idOf }) {
    const guest = { username: newPerson().email, duration: 1, cardId: await idOf('scoringCard') };
    const guId = tokenOf(
      await senior.call(createGuestLink, { id: await idOf('resume'), ...guest }),
    );
    const [{ competencyId }] = (await anyone.call(getGuestView, { guId })).card.competencies;
    return { guId, items: [{ competencyId, score: 10 }] };
  },
  async withdrawApplication(world) {
    const link = newStatusLink(services.settings, await newResumeId(world));
    const { companyId } = world.senior;
    await services.database.asCompany(companyId, (scope) => saveStatusLinks(scope, [link]));
    return { token: tokenOf(link) };
  },
  pickSlot: freeSlot,
  async cancelBooking(world) {
    const slot = await freeSlot(world);
    await anyone.call(pickSlot, slot);
    return { token: slot.token };
  },
  async confirmTestCode({ senior, idOf }) {
    const testId = await idOf('test');
    await senior.call(setTestOpen, { id: testId, isOpen: true });
    const applicant = { testId, company: senior.slug, jobId: null, mobile: newPerson().mobile };
    await anyone.call(sendTestCode, applicant);
    return { ...applicant, code: await tokenSentTo(applicant.mobile) };
  },
  saveAnswers: begunSitting,
  finishSitting: begunSitting,
  async readBoardMailFile({ senior, idOf }) {
    const { url } = await senior.call(getBoardMailFileLink, { id: await idOf('boardMail') });
    return { token: new URL(url, origin).searchParams.get('token'), index: 0 };
  },
};
