// A company that can produce one record of every kind, for the generated access tests.

import { grantableRights } from '@jazb/core/access';
import { createApiKey } from '@jazb/core/contract/api-keys';
import { listChecklists } from '@jazb/core/contract/checklists';
import { listCompetencies } from '@jazb/core/contract/competencies';
import { createDepartment } from '@jazb/core/contract/departments';
import { mergeCandidates } from '@jazb/core/contract/duplicates';
import { addAttachment } from '@jazb/core/contract/files';
import { createForm } from '@jazb/core/contract/forms';
import { createGuestLink } from '@jazb/core/contract/guests';
import { listHolidays } from '@jazb/core/contract/holidays';
import { invite } from '@jazb/core/contract/invitations';
import { createLink } from '@jazb/core/contract/links';
import { addUploadRow, startUploadBatch, updateUploadRow } from '@jazb/core/contract/mass-upload';
import { createMessagePattern, listMessagePatterns } from '@jazb/core/contract/message-patterns';
import { listMessages } from '@jazb/core/contract/messages';
import { addNote } from '@jazb/core/contract/notes';
import { createOffer } from '@jazb/core/contract/offers';
import { listRejectReasons } from '@jazb/core/contract/reject-reasons';
import { postponeRequest } from '@jazb/core/contract/requests';
import { createRole } from '@jazb/core/contract/roles';
import { createRule, createRuleTemplate } from '@jazb/core/contract/rules';
import { saveView } from '@jazb/core/contract/saved-views';
import { listScoringCards } from '@jazb/core/contract/scoring-cards';
import { createStepTemplate } from '@jazb/core/contract/step-templates';
import { listTags } from '@jazb/core/contract/tags';
import { createTask } from '@jazb/core/contract/tasks';
import { createTest } from '@jazb/core/contract/tests';
import { createWebhook, listDeliveries, pingWebhook } from '@jazb/core/contract/webhooks';
import {
  fieldsOf,
  newCompany,
  newFlow,
  newJob,
  newMember,
  newPerson,
  newRequest,
  newResume,
  password,
  pdf,
  png,
  rejectWithMessage,
} from './factories';
import { newImport } from './imports';
import { begin, newInterview, newSchedulingLink } from './interviews';
import { areaAdjustments, areaFiles, areaMakers } from './samples';
import { origin, query, queueIsIdle, upload } from './server';
import { answerSitting, newSitting, paper } from './sittings';

const sheet = 'name,mobile\nSara Karimi,';

/** The test server itself, so that no webhook is ever aimed elsewhere. */
const ownAddress = () => ({ url: `${origin.replace('127.0.0.1', 'localhost')}/healthz` });

async function another({ senior }) {
  return { otherId: (await newResume(senior, await newJob(senior))).candidateId };
}

/** Each record is made when it is first asked for. None is a default, so each can be deleted. */
export async function newWorld() {
  const senior = await newCompany();
  const { call, companyId } = senior;
  const name = 'نمونه';
  const firstOf = async (list, input = {}) => (await call(list, input)).data[0];
  const tagging = async () => ({
    name,
    trigger: 'arrives',
    actions: { tag: { tagIds: [await idOf('tag')] } },
  });
  const makers = {
    company: () => ({ id: companyId }),
    member: async () => ({ id: (await newMember(senior, grantableRights)).userId }),
    role: () => call(createRole, { name, rights: [] }),
    department: () => call(createDepartment, { name }),
    invitation: async () =>
      call(invite, { username: newPerson().email, roleId: await idOf('role') }),
    job: () => newJob(senior),
    step: async () => (await record('job')).steps[0],
    form: () => call(createForm, { name, fields: fieldsOf(), customFields: [] }),
    stepTemplate: () => call(createStepTemplate, { name, steps: [{ name, kind: 'new' }] }),
    resume: async () => newResume(senior, await record('job')),
    file: async () => (await record('resume')).files[0],
    rejectReason: () => firstOf(listRejectReasons, { companyId }),
    tag: () => firstOf(listTags),
    competency: () => firstOf(listCompetencies),
    checklist: () => firstOf(listChecklists),
    scoringCard: () => firstOf(listScoringCards),
    link: async () => call(createLink, { name, jobId: await idOf('job') }),
    requestFlow: () => newFlow(senior, [[senior]], { isDefault: false }),
    request: () => newRequest(senior),
    candidate: async () => ({ id: (await record('resume')).candidateId }),
    merge: async () =>
      call(mergeCandidates, { id: await idOf('candidate'), ...(await another({ senior })) }),
    note: async () => call(addNote, { id: await idOf('resume'), text: name }),
    task: () => call(createTask, { title: name, type: 'other', assigneeId: senior.userId }),
    offer: async () =>
      call(createOffer, { id: await idOf('resume'), salary: 1, startDate: '2040-01-01' }),
    interview: async () => newInterview(senior, await idOf('resume')),
    schedulingLink: async () => newSchedulingLink(senior, await idOf('resume')),
    holiday: () => firstOf(listHolidays),
    guestLink: async () =>
      call(createGuestLink, { id: await idOf('resume'), username: newPerson().email, duration: 1 }),
    resumeImport: async () => newImport(senior, await record('job'), sheet),
    uploadBatch: async () => call(startUploadBatch, { jobId: await idOf('job') }),
    uploadRow: async () =>
      upload(
        addUploadRow,
        { id: await idOf('uploadBatch') },
        [['file', 'a.pdf', pdf]],
        senior.token,
      ),
    messagePattern: () => firstOf(listMessagePatterns),
    async message() {
      const resume = await newResume(senior, await newJob(senior));
      await rejectWithMessage(senior, resume, { delayMinutes: 60 });
      return firstOf(listMessages, { resumeId: resume.id, status: 'scheduled' });
    },
    webhook: () => call(createWebhook, { ...ownAddress(), events: [], isEnabled: true }),
    async webhookDelivery() {
      await call(pingWebhook, { id: await idOf('webhook') });
      return firstOf(listDeliveries, { id: await idOf('webhook') });
    },
    apiKey: () => call(createApiKey, { name, rights: ['jobs.view'] }),
    rule: async () => call(createRule, { jobId: await idOf('job'), ...(await tagging()) }),
    ruleTemplate: async () => call(createRuleTemplate, await tagging()),
    test: () => call(createTest, { ...paper, name }),
    sitting: async () => newSitting(senior, await idOf('resume'), await idOf('test')),
    savedView: () => call(saveView, { name, query: 'q=x' }),
    ...areaMakers({ senior, record, idOf: (kind) => idOf(kind) }),
  };
  const made = {};
  function record(kind) {
    if (!makers[kind]) throw new Error(`Add a ${kind} to the world.`);
    made[kind] ??= makers[kind]();
    return made[kind];
  }
  const idOf = async (kind) => (await record(kind)).id;
  return { senior, record, idOf };
}

async function invitationPattern({ senior }) {
  const text = '{testTitle} {testDeadline} {testLink}';
  const pattern = { name: 'دعوت', type: 'test', channel: 'sms', text };
  return { patternId: (await senior.call(createMessagePattern, pattern)).id };
}

async function answered({ record }) {
  await answerSitting((await record('sitting')).key);
}

const form = () => ({ fields: fieldsOf() });
const person = () => ({ ...newPerson(), currentPassword: password });

/** It calls no address, and asks nothing that the job's form lacks. */
const rule = (_world, { actions, conditions }) => ({
  conditions: { ...conditions, answers: [] },
  exceptions: {},
  actions: { ...actions, webhook: null, move: null, test: { ...actions.test, patternId: null } },
});

const flowPattern = async ({ senior }, { steps }) => {
  const pattern = { name: 'درخواست', type: 'request', channel: 'sms', text: '{title}' };
  const { id: patternId } = await senior.call(createMessagePattern, pattern);
  return { steps: steps.map((step) => ({ ...step, patternId })) };
};

/** Where a field's example depends on another's, or on the state of the world, this puts it right. */
export const sampleAdjustments = {
  ...areaAdjustments,
  createJob: form,
  updateJob: form,
  createForm: form,
  updateForm: form,
  updateAccount: person,
  changePassword: person,
  addMember: person,
  updateCompany: () => ({ slug: `co-${newPerson().mobile}` }),
  invite: () => ({ username: newPerson().email }),
  deleteForm: async ({ senior }) => ({ replacementId: (await newJob(senior)).formId }),
  reopenRequest: async ({ senior }, { id }) => {
    await senior.call(postponeRequest, { id, round: 1, until: '2099-01-01' });
    return { round: 2 };
  },
  changeResumeJob: async ({ senior }) => ({ jobId: (await newJob(senior)).id }),
  checkImport: () => ({ fields: ['fullName', 'mobile'] }),
  fixImportRow: () => ({ row: 2, values: [{ field: 'mobile', typed: newPerson().mobile }] }),
  submitUploadBatch: async ({ senior, idOf }) => {
    await senior.call(updateUploadRow, { id: await idOf('uploadRow'), ...newPerson() });
    await queueIsIdle();
  },
  resendMessage: async (_world, { id }) => {
    await query`update messages set status = 'failed' where id = ${id}`;
  },
  recordOutcome: (_world, { id }) => begin(id),
  createRequestFlow: flowPattern,
  updateRequestFlow: flowPattern,
  createRule: rule,
  updateRule: rule,
  createRuleTemplate: rule,
  updateRuleTemplate: rule,
  createWebhook: ownAddress,
  updateWebhook: ownAddress,
  createTest: () => paper,
  updateTest: () => paper,
  previewTestSending: invitationPattern,
  sendTest: invitationPattern,
  extendSitting: () => ({ days: 5 }),
  getSittingAnswers: answered,
  getTestReport: async ({ senior }, { id, testId }) => {
    const sitting = await newSitting(senior, id, testId);
    await answerSitting(sitting.key);
    return { sittingId: sitting.id };
  },
  listTestResults: () => ({ sort: null }),
  gradeSitting: async (world) => ({ ...(await answered(world)), marks: [{ index: 2, points: 1 }] }),
  mergeCandidates: another,
  dismissDuplicate: another,
  setCheck: async ({ senior }) => ({
    item: (await senior.call(listChecklists)).data[0].items[0].text,
  }),
  deleteAttachment: async ({ senior, idOf }) => {
    const files = [['file', 'a.pdf', pdf]];
    return {
      id: (await upload(addAttachment, { id: await idOf('resume') }, files, senior.token)).id,
    };
  },
  changeRequestStep: async ({ senior }) => {
    await newFlow(senior, [[senior], [senior]]);
    return { id: (await newRequest(senior)).id, stepIndex: 1 };
  },
};

/** For the operations that are nothing without a file. */
export const sampleFiles = {
  ...areaFiles,
  createImport: [['file', 'a.csv', sheet]],
  addAttachment: [['file', 'a.pdf', pdf]],
  addTestImage: [['image', 'a.png', png]],
  addUploadRow: [['file', 'a.pdf', pdf]],
  readResumeFile: [['file', 'a.pdf', pdf]],
};
