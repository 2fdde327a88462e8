import type { ResumeSections } from '@jazb/core/application';
import { msg } from '@lingui/core/macro';
import { eq } from 'drizzle-orm';
import { one } from '../../platform/database/queries';
import type { Scope } from '../../platform/database/scope';
import type { Seeker } from '../../platform/http/caller';
import type { RequestContext } from '../../platform/http/route';
import { Refusal } from '../../platform/refusal';
import { type User, users } from '../members/tables';
import { type SeekerResumeRecord, seekerResumes } from './tables';

export type SeekerContext = RequestContext<Seeker>;

export interface SeekerScope extends Scope {
  user: User & { mobile: string };
  resume: SeekerResumeRecord;
}

export function blankSections({ firstName = '', lastName = '' } = {}): ResumeSections {
  return {
    personal: {
      firstName,
      lastName,
      genderId: null,
      birthDate: null,
      maritalStatusId: null,
      militaryServiceStatusId: null,
      nationalIdCode: null,
      categoryId: null,
    },
    contact: { email: null, phoneNumber: null, cityId: null },
    education: [],
    experience: [],
    skills: [],
    languages: [],
    courses: [],
    projects: [],
    honors: [],
    links: [],
  };
}

/** Locks the account, so that its requests take turns. One with no resume yet gets a blank one. */
export async function enterSeeker(scope: Scope, userId: number): Promise<SeekerScope> {
  const { db } = scope;
  const [user] = await db.select().from(users).where(eq(users.id, userId)).for('no key update');
  if (!user?.mobile) throw new Refusal(401, msg`Please log in again`);
  const [saved] = await db.select().from(seekerResumes).where(eq(seekerResumes.userId, userId));
  const blank = { userId, sections: blankSections(user) };
  const resume = saved ?? (await one(db.insert(seekerResumes).values(blank).returning()));
  return { ...scope, user: { ...user, mobile: user.mobile }, resume };
}

export function asSeeker<Result>(
  { database, caller }: SeekerContext,
  work: (scope: SeekerScope) => Promise<Result> | Result,
): Promise<Result> {
  return database.asSystem('accounts', async (scope) => work(await enterSeeker(scope, caller.id)));
}
