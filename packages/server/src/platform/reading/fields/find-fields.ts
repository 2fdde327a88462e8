import type { Line } from '../line';
import type { Reading } from '../reading';
import { findContacts, ownContacts } from './contacts';
import { findEducation } from './education';
import { emailsIn } from './emails';
import { findExperience } from './experience';
import { findName } from './find-name';
import { mobilesIn } from './mobiles';
import { inSections, type Section } from './sections';
import { findSkills } from './skills';
import { withPersianLetters } from './words';

/** No entry ends like this, so the line was cut short by its column. */
const unfinished =
  /(?:^| )(?:دانشگاه|دانشکده|شرکت|واحد|آزاد|و|از|تا|در|با|of|in|and|[–-])$|\([^)]*$/;

function unwrapped(texts: string[]): string[] {
  const joined: string[] = [];
  for (const text of texts) {
    const previous = joined.at(-1) ?? '';
    joined.push(
      previous.length < 200 && unfinished.test(previous) ? `${joined.pop()} ${text}` : text,
    );
  }
  return joined;
}

/** What a resume says of its owner. A field that is uncertain stays empty. */
export function findFields(allLines: Line[]): Omit<Reading, 'status' | 'text'> {
  const lines = inSections(allLines);
  const textsIn = (wanted: Section): string[] =>
    unwrapped(
      lines
        .filter(({ section, continues }) => (continues ?? section) === wanted)
        .map(({ text }) => withPersianLetters(text)),
    );
  const emails = findContacts(lines, emailsIn);
  const name = findName(
    lines,
    emails.filter(({ isOthers }) => !isOthers).map(({ value }) => value),
  );
  return {
    firstName: name?.firstName ?? null,
    lastName: name?.lastName ?? null,
    ...ownContacts(
      emails,
      findContacts(lines, mobilesIn),
      name ? [name.firstName, name.lastName] : [],
    ),
    records: {
      education: findEducation(textsIn('education')),
      experience: findExperience(textsIn('experience')),
      skills: findSkills(textsIn('skills')),
    },
  };
}
