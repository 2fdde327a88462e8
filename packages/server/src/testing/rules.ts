import { listMessagePatterns } from '@jazb/core/contract/message-patterns';
import { moveResume } from '@jazb/core/contract/pipeline';
import { listRejectReasons } from '@jazb/core/contract/reject-reasons';
import { getResume } from '@jazb/core/contract/resumes';
import { createRule, listRules } from '@jazb/core/contract/rules';
import { listTags } from '@jazb/core/contract/tags';
import { newCompany, newJob, newResumes } from './factories';
import { query, queueIsIdle } from './server';

/** A company with a job, and short ways to give it rules and resumes. */
export async function ruleScene(jobOptions = {}) {
  const senior = await newCompany();
  const { call, companyId } = senior;
  const job = await newJob(senior, jobOptions);
  const tags = (await call(listTags)).data;
  const tagging = (index = 0) => ({ tag: { tagIds: [tags[index].id] } });
  const ruleOf = (rule) => ({
    name: 'غربال',
    trigger: rule.stepId ? 'enters' : 'arrives',
    actions: tagging(),
    ...rule,
  });
  return {
    senior,
    job,
    tags,
    tagging,
    ruleOf,
    steps: job.steps.map(({ id }) => id),
    reasons: (await call(listRejectReasons, { companyId })).data,
    patterns: (await call(listMessagePatterns)).data,
    addRule: (rule = {}, by = senior) => by.call(createRule, { jobId: job.id, ...ruleOf(rule) }),
    rules: async ({ id } = job) => (await call(listRules, { jobId: id })).data,
    async arrive(...people) {
      const ids = await newResumes(senior, job, people[0] ? people : [{}]);
      await queueIsIdle();
      return ids;
    },
    async move(id, newStepId) {
      await call(moveResume, { id, newStepId });
      await queueIsIdle();
    },
    async read(id) {
      await queueIsIdle();
      const resume = await call(getResume, { id });
      return { ...resume, byRules: resume.history.filter((each) => each.ruleName).reverse() };
    },
    /** Brings forward every delay of at most this many minutes. */
    async pass(minutes) {
      await queueIsIdle();
      await query`
        update pgboss.job set start_after = now()
        where name = 'rules' and state = 'created'
          and (data #>> '{payload,companyId}')::integer = ${companyId}
          and start_after <= now() + make_interval(mins => ${minutes})`;
      await queueIsIdle();
    },
  };
}
