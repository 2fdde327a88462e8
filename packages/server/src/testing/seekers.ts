import { applyAsSeeker, listSentApplications } from '@jazb/core/contract/seeker-applications';
import { setSeekerFile } from '@jazb/core/contract/seeker-resume';
import { fieldsOf, messagesTo, newJob, pdf } from './factories';
import { upload } from './server';

/** The six digits at the end of the latest message to them. */
export async function codeSentTo(recipient) {
  const [latest] = await messagesTo(recipient);
  return /(\d{6})\s*$/.exec(latest.text)[1];
}

export function saveFile(seeker, bytes = pdf, name = 'رزومه.pdf') {
  return upload(setSeekerFile, {}, [['file', name, bytes]], seeker.token);
}

/** A job whose form asks for nothing but a name and a number. */
export function newSimpleJob(employer) {
  return newJob(employer, { fields: fieldsOf() });
}

export async function newSentApplication(seeker, job) {
  await seeker.call(applyAsSeeker, { id: job.id });
  return (await seeker.call(listSentApplications)).data[0];
}
