// A company with one record of every kind, for the generated access tests.
import { listRejectReasons } from '@jazb/core/contract/reject-reasons';
import { fieldsOf, newCompany, newJob, newResume } from './factories';

export async function newWorld() {
  const senior = await newCompany();
  const job = await newJob(senior);
  const resume = await newResume(senior, job);
  const { companyId } = senior;
  const ids = {
    company: companyId,
    member: senior.userId,
    role: senior.roleId,
    job: job.id,
    step: job.steps[0].id,
    form: job.formId,
    resume: resume.id,
    file: resume.files[0].id,
    rejectReason: (await senior.call(listRejectReasons, { companyId })).data[0].id,
  };
  return {
    senior,
    idOf(record) {
      if (!ids[record]) throw new Error(`Add a ${record} to the world.`);
      return ids[record];
    },
  };
}

/** Where one field's sample depends on another's, or on the world, this puts it right. */
export const sampleAdjustments = {
  createJob: () => ({ fields: fieldsOf() }),
  updateJob: () => ({ fields: fieldsOf() }),
};
