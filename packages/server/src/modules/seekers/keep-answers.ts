import { type RecordSection, recordSections } from '@jazb/core/application';
import { isBlank } from '@jazb/core/validation';
import type { Upload } from '../../platform/storage/uploads';
import type { StoredDetails } from '../resumes/tables';
import type { SeekerScope } from './find-seeker';
import { replaceFile } from './resume-file';
import { changeSections } from './saved-resume';

function withBlanksFilled<Section extends object>(section: Section, given: object): Section {
  const answers = new Map(Object.entries(given));
  return Object.fromEntries(
    Object.entries(section).map(([key, value]) => [
      key,
      isBlank(value) ? (answers.get(key) ?? value) : value,
    ]),
  ) as Section;
}

/** What an application had to ask for fills the saved resume's blanks, so that the next need not. */
export async function keepAnswers(
  scope: SeekerScope,
  details: StoredDetails,
  file: Upload | undefined,
): Promise<void> {
  const { sections } = scope.resume;
  const lists = (Object.keys(recordSections) as RecordSection[]).map((key) => [key, sections[key]]);
  await changeSections(scope, {
    ...withBlanksFilled(Object.fromEntries(lists), details.records),
    personal: withBlanksFilled(sections.personal, details),
    contact: withBlanksFilled(sections.contact, details),
  });
  if (file && !scope.resume.file) await replaceFile(scope, scope.resume, file);
}
