import type { BulkResult, SkipReason } from '@jazb/core/contract/bulk';
import type { I18n, MessageDescriptor } from '@lingui/core';
import { msg } from '@lingui/core/macro';
import { fullName } from '../members/full-name';

type Person = { id: number; firstName: string; lastName: string };

const wording: Record<SkipReason, MessageDescriptor> = {
  gone: msg`Deleted, or no longer within your access`,
  noAccess: msg`You may not do this in their job`,
  approversOnly: msg`Only the approvers of their step can move them`,
  movedMeanwhile: msg`A colleague has just moved them`,
  otherJob: msg`That step is not in their job`,
  alreadyThere: msg`They were already there`,
  lastStep: msg`They are in the last step`,
  archived: msg`They are in the archive`,
  assigneeHasNoAccess: msg`That member has no access to their job`,
  alreadyInJob: msg`They already have a resume there`,
  testIsOpen: msg`They already have this test open`,
  noEmail: msg`They have no email address`,
  sameMessage: msg`They get the same message for another of their resumes`,
};

const maxNamed = 20;

/** Keeps count of what a bulk action did and did not do. */
export class Tally {
  doneCount = 0;
  readonly #skipped = new Map<SkipReason, { count: number; people: Person[] }>();

  skip(reason: SkipReason, people: Person[], count: number = people.length): void {
    if (count === 0) return;
    const entry = this.#skipped.get(reason) ?? { count: 0, people: [] };
    entry.count += count;
    entry.people.push(...people.slice(0, maxNamed - entry.people.length));
    this.#skipped.set(reason, entry);
  }

  /** Skips those for whom `reasonFor` has a reason, and returns the others. */
  sift<Each extends Person>(people: Each[], reasonFor: (each: Each) => SkipReason | null): Each[] {
    return people.filter((each) => {
      const reason = reasonFor(each);
      if (reason) this.skip(reason, [each]);
      return !reason;
    });
  }

  result(i18n: I18n): BulkResult {
    return {
      doneCount: this.doneCount,
      skipped: [...this.#skipped].map(([reason, { count, people }]) => ({
        reason,
        count,
        text: i18n._(wording[reason]),
        resumes: people.map((each) => ({ id: each.id, name: fullName(each) })),
      })),
    };
  }
}
