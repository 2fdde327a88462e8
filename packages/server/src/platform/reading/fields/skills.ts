import type { RecordRow } from '@jazb/core/application';
import { keyOf, partsOf, phrases, trimmed, wordCount } from './words';

/** In the order of `proficiencyLevels`. */
const levels = [
  phrases('مقدماتی، مبتدی، آشنا، آشنایی، basic, beginner, elementary'),
  phrases('متوسط، خوب، intermediate, good'),
  phrases('پیشرفته، مسلط، خیلی خوب، advanced, proficient'),
  phrases('حرفه‌ای، عالی، خبره، expert, excellent'),
];
const opening = /^(?:(?:مسلط|تسلط(?: کامل)?) (?:به|بر)|آشنا(?:یی)? با|و|and) /;

function levelOf(text: string): number | null {
  return levels.findIndex((names) => names.has(keyOf(text))) + 1 || null;
}

export function findSkills(lines: string[]): RecordRow[] {
  const skills = new Map<string, RecordRow>();
  let last: RecordRow | undefined;
  for (const line of lines) {
    if (/@|\p{Nd}{7}/u.test(line)) continue;
    // What stands before a colon is a skill if a level follows, and otherwise a group's name.
    const [group = '', listed] = line.split(/:(.*)/);
    const items = listed === undefined ? group : levelOf(listed) ? `${group},${listed}` : listed;
    const parts = partsOf(items.replace(/[()]/g, ','));
    if (parts.some((part) => wordCount(part) > 7)) continue;
    for (const part of parts) {
      const levelId = levelOf(part);
      const name = trimmed(
        part.replace(opening, '').replace(/[★☆●○]|\p{Nd}+ ?[%٪]|[%٪]\p{Nd}+/gu, ''),
      );
      if (levelId && last) last.levelId ??= levelId;
      else if (!levelId && /\p{L}/u.test(name) && wordCount(name) <= 5) {
        last = skills.get(keyOf(name)) ?? { name, levelId: null };
        skills.set(keyOf(name), last);
      }
    }
  }
  return [...skills.values()];
}
