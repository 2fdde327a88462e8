import { addDays, tehranToday } from '@jazb/core';
import { defaultMailDays } from '@jazb/core/domain';
import { eq } from 'drizzle-orm';
import { storeAd } from '../modules/job-boards/ads/ad-records';
import { domainOf, findBoard } from '../modules/job-boards/boards';
import { type Arrival, saveArrival } from '../modules/job-boards/intake/save-arrival';
import { boardAccounts, jobBindings } from '../modules/job-boards/tables';
import { jobs } from '../modules/jobs/tables';
import { fullName } from '../modules/members/full-name';
import { one } from '../platform/database/queries';
import type { CompanyScope } from '../platform/database/scope';
import type { Services } from '../platform/services';
import { storeUpload } from '../platform/storage/uploads';
import { inventApplicant } from './demo-applicants';
import { type DemoMail, demoAds, demoMails } from './demo-board-mail';
import { type DemoJob, demoJobs } from './demo-jobs';
import { drawResumePdf } from './draw-resume-pdf';
import { createRandom, type Random } from './random';
import type { DemoTeam } from './seed-team';

type BoardArrival = Arrival & { boardId: number };

const firstSerial = 800;
const hoursAgo = (hours: number): Date => new Date(Date.now() - hours * 3600_000);

async function inventMail(
  services: Services,
  mail: DemoMail,
  serial: number,
  random: Random,
): Promise<BoardArrival> {
  const job = demoJobs.find(({ title }) => title === mail.job) as DemoJob;
  const ad = demoAds.find(({ code }) => code === mail.adCode);
  const person = inventApplicant(job, serial, random);
  const { firstName, lastName, email } = person;
  const mobile = mail.lacks === 'mobile' ? null : person.mobile;
  const name = fullName(person);
  const hasFile = mail.lacks !== 'file';
  const file = { field: 'file', name: `رزومه ${name}.pdf` };
  const files = hasFile
    ? [
        await storeUpload(services, file, [
          await drawResumePdf({ ...person, mobile: mobile ?? '' }),
        ]),
      ]
    : [];
  return {
    boardId: ad?.boardId ?? 1,
    fingerprint: `demo-${serial}`,
    sender: 'no-reply@example.com',
    subject: ad ? `رزومه جدید برای آگهی «${ad.title}»` : 'رزومه جدید برای آگهی شما',
    text: [
      'کارفرمای گرامی، درخواست همکاری تازه‌ای دریافت کرده‌اید.',
      `نام و نام خانوادگی: ${name}`,
      ...(mobile ? [`شماره موبایل: ${mobile}`] : []),
      hasFile ? 'رزومه به پیوست است.' : 'برای دیدن رزومه وارد پنل کارفرما شوید.',
    ].join('\n'),
    receivedAt: hoursAgo(mail.hoursAgo),
    doubt: mail.doubt ?? null,
    clues: { addresses: ad ? [{ code: ad.code, url: null }] : [], title: null, subjectParts: [] },
    applicants: [{ firstName, lastName, mobile, email, files }],
  };
}

async function seedAds(scope: CompanyScope, accountIds: Map<number, number>): Promise<void> {
  for (const { boardId, title, code, isConnected, isExpired } of demoAds) {
    const accountId = accountIds.get(boardId) as number;
    const { id } = await storeAd(scope, { accountId, jobTitle: title, code, url: null, isExpired });
    if (!isConnected) continue;
    const job = await one(scope.db.select().from(jobs).where(eq(jobs.title, title)));
    await scope.db.update(jobBindings).set({ jobId: job.id }).where(eq(jobBindings.id, id));
  }
}

/** Stores the files, and returns the work for the company's transaction. */
export async function prepareJobBoards(
  services: Services,
): Promise<(team: DemoTeam) => Promise<void>> {
  const random = createRandom(firstSerial);
  const arrivals: BoardArrival[] = [];
  for (const mail of demoMails)
    arrivals.push(await inventMail(services, mail, firstSerial + arrivals.length, random));

  return async ({ as: { senior } }) => {
    const standings: Partial<typeof boardAccounts.$inferInsert>[] = [
      { jobBoardId: 1, status: 'active', readAt: hoursAgo(1) },
      { jobBoardId: 3, status: 'invalidCredentials', fault: 'loginRefused', readAt: hoursAgo(72) },
      { jobBoardId: 4, status: 'pending' },
    ];
    const accountIds = new Map<number, number>();
    for (const { jobBoardId = 0, ...standing } of standings) {
      const domain = domainOf(await findBoard(senior, jobBoardId));
      const account = await one(
        senior.db
          .insert(boardAccounts)
          .values({
            ...standing,
            jobBoardId,
            username: 'noavaran-aban',
            senders: [domain],
            // Switched off, and with no password to switch it on by, so that the demo calls nobody.
            isReading: false,
            host: 'imap.example.com',
            port: 993,
            encryption: 'tls',
            login: 'jobs@example.com',
            folder: 'INBOX',
            readFrom: addDays(tehranToday(), -defaultMailDays),
          })
          .returning(),
      );
      accountIds.set(jobBoardId, account.id);
    }
    await seedAds(senior, accountIds);
    for (const { boardId, ...arrival } of arrivals) {
      await saveArrival(senior, accountIds.get(boardId) as number, arrival);
    }
  };
}
