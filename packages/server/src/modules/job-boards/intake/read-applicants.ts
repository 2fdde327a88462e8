import { readResume } from '../../../platform/reading/read-resume';
import type { Reading } from '../../../platform/reading/reading';
import type { Services } from '../../../platform/services';
import type { Upload } from '../../../platform/storage/uploads';
import type { MailRecord } from '../tables';
import { findPerson, type Person, type Source } from './find-person';

export type Applicant = Person & Pick<MailRecord, 'files' | 'fileText' | 'records'>;

function applicantOf(person: Person, files: Upload[], reading?: Reading): Applicant {
  return { ...person, files, fileText: reading?.text || null, records: reading?.records ?? {} };
}

/** One, as a rule. Where the files give different mobile numbers, one for each file. */
export async function readApplicants(
  { storage }: Services,
  source: Source,
  lines: string[],
  uploads: Upload[],
): Promise<Applicant[]> {
  const read: { upload: Upload; reading?: Reading; person: Person }[] = [];
  for (const upload of uploads) {
    const isReadable = ['pdf', 'docx'].includes(upload.suffix);
    const reading = isReadable ? await readResume(await storage.read(upload.key)) : undefined;
    read.push({ upload, reading, person: findPerson(source, [], reading) });
  }
  if (new Set(read.flatMap(({ person }) => person.mobile ?? [])).size > 1) {
    return read.map(({ person, upload, reading }) => applicantOf(person, [upload], reading));
  }

  const resume =
    read.find(({ person }) => person.mobile) ?? read.find(({ reading }) => reading) ?? read[0];
  const files = resume ? [resume.upload, ...uploads.filter((each) => each !== resume.upload)] : [];
  return [applicantOf(findPerson(source, lines, resume?.reading), files, resume?.reading)];
}
