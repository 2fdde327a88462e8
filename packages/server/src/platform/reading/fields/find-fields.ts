import type { Line } from '../line';
import type { Reading } from '../reading';
import { findEmails, findMobiles, ownContacts } from './contacts';
import { findEducation } from './education';
import { findExperience } from './experience';
import { findName } from './find-name';
import { inSections, type Section } from './sections';
import { findSkills } from './skills';
import { withPersianLetters } from './words';

/** What a resume says of its owner. A field that is uncertain stays empty. */
export function findFields(allLines: Line[]): Omit<Reading, 'status' | 'text'> {
  const lines = inSections(allLines);
  const textsIn = (wanted: Section): string[] =>
    lines.filter(({ section }) => section === wanted).map(({ text }) => withPersianLetters(text));
  const emails = findEmails(lines);
  const name = findName(
    lines,
    emails.filter(({ isOthers }) => !isOthers).map(({ value }) => value),
  );
  return {
    firstName: name?.firstName ?? null,
    lastName: name?.lastName ?? null,
    ...ownContacts(emails, findMobiles(lines), name ? [name.firstName, name.lastName] : []),
    records: {
      education: findEducation(textsIn('education')),
      experience: findExperience(textsIn('experience')),
      skills: findSkills(textsIn('skills')),
    },
  };
}
