// What becomes of the demo's candidates: offers, a guest's opinion, the pool, and a duplicate.
import { addDays, tehranToday } from '@jazb/core';
import { desc, isNotNull } from 'drizzle-orm';
import { copyResumes } from '../modules/bulk/copy-resumes';
import { issueGuestLink } from '../modules/guests/guest-links';
import { notes } from '../modules/notes/tables';
import { createOffer, settleOffer } from '../modules/offers/offers';
import { poolOf, updatePool } from '../modules/pool/pool';
import { detailsOf } from '../modules/resumes/derived-columns';
import { saveApplication } from '../modules/resumes/save-application';
import { resumes } from '../modules/resumes/tables';
import { resumesAt, selectionOf } from './seed-review';
import type { DemoTeam } from './seed-team';

async function seedOffers({ as: { hr } }: DemoTeam): Promise<void> {
  const hired = await resumesAt(hr, 'hired');
  for (const resume of [...hired, ...(await resumesAt(hr, 'offer'))]) {
    const { id } = await createOffer(hr, {
      id: resume.id,
      salary: resume.expectedSalary ?? 250_000_000,
      startDate: addDays(tehranToday(), 21),
      terms: 'دوره آزمایشی یک ماه است و بیمه تکمیلی از روز نخست برقرار می‌شود.',
    });
    if (hired.includes(resume)) await settleOffer(hr, { id, status: 'accepted', reason: null });
  }
}

export async function seedEndings(team: DemoTeam): Promise<void> {
  const { hr } = team.as;
  await seedOffers(team);

  const rejected = await hr.db
    .select()
    .from(resumes)
    .where(isNotNull(resumes.archivedAt))
    .orderBy(desc(resumes.id));
  // Chosen while the pool is empty, because its step is of the same kind.
  const twin = (await resumesAt(hr, 'new')).at(-1);
  await updatePool(hr, { takesApplications: true, formId: null });
  await copyResumes(hr, { selection: selectionOf(rejected.slice(0, 5)), jobId: null });

  const interviewee = (await resumesAt(hr, 'interview')).at(-1);
  const returning = rejected.at(-1);
  if (!interviewee || !returning || !twin) return;
  const link = await issueGuestLink(hr, {
    id: interviewee.id,
    username: 'expert@example.com',
    name: 'دکتر فرامرز کیانی',
    duration: 7,
    sharesFile: true,
    cardId: null,
  });
  await hr.db.insert(notes).values({
    resumeId: interviewee.id,
    guestLinkId: link.id,
    text: 'از نظر فنی سابقه محکمی دارد. در مصاحبه درباره کار با تیم‌های بزرگ‌تر بپرسید.',
  });

  // One comes back with a general application, and another applies again from a second number.
  const apply = { jobId: twin.jobId, source: 'careers' } as const;
  await saveApplication(hr, {
    ...apply,
    jobId: (await poolOf(hr)).id,
    details: { ...detailsOf(returning), customAnswers: [] },
  });
  await saveApplication(hr, { ...apply, details: { ...detailsOf(twin), mobile: '09350000999' } });
}
