import { addDays, tehranToday } from '@jazb/core';
import { eq, sql } from 'drizzle-orm';
import { findOwned } from '../modules/company/owned-records';
import { announce } from '../modules/notifications/announce-request';
import { createRequest } from '../modules/requests/create-request';
import {
  confirmRequest,
  decide,
  postponeRequest,
  publishRequest,
} from '../modules/requests/decide';
import { requestLog, requests } from '../modules/requests/tables';
import type { MemberScope } from '../platform/http/caller';
import type { DemoTeam } from './seed-team';

type Who = keyof DemoTeam['as'];
type Act = [who: Who, act: 'confirm' | 'reject' | 'postpone' | 'publish', note?: string];

interface DemoRequest {
  by: Who;
  title: string;
  headcount: number;
  priority: number;
  categoryId: number;
  reason: string;
  daysOld: number;
  acts: Act[];
}

const toBudget: Act[] = [
  ['manager', 'confirm'],
  ['hr', 'confirm', 'با چارت امسال هم‌خوانی دارد.'],
];
const throughBudget: Act[] = [...toBudget, ['finance', 'confirm'], ['senior', 'confirm']];

const demoRequests: DemoRequest[] = [
  {
    by: 'manager',
    title: 'برنامه‌نویس ارشد فرانت‌اند',
    headcount: 2,
    priority: 3,
    categoryId: 2,
    daysOld: 24,
    reason: 'بازنویسی پنل فروشندگان با تیم فعلی تا پایان سال تمام نمی‌شود.',
    acts: [...throughBudget, ['hr', 'publish']],
  },
  {
    by: 'sales',
    title: 'کارشناس فروش تلفنی',
    headcount: 4,
    priority: 2,
    categoryId: 1,
    daysOld: 16,
    reason: 'برای پیگیری سرنخ‌های کمپین زمستان نیرو کم داریم.',
    acts: [['hr', 'reject', 'ابتدا از ظرفیت کارآموزان پشتیبانی استفاده کنیم.']],
  },
  {
    by: 'finance',
    title: 'کارشناس خزانه',
    headcount: 1,
    priority: 1,
    categoryId: 4,
    daysOld: 11,
    reason: 'با بیشتر شدن تسویه‌های روزانه، کار خزانه از توان یک نفر گذشته است.',
    acts: [
      ['finance', 'confirm'],
      ['hr', 'postpone', 'پس از تصویب بودجه سال آینده بررسی می‌کنیم.'],
    ],
  },
  {
    by: 'manager',
    title: 'مهندس دواپس',
    headcount: 1,
    priority: 3,
    categoryId: 2,
    daysOld: 8,
    reason: 'نگهداری زیرساخت اکنون بر دوش برنامه‌نویسان است و شیفت آماده‌باش نداریم.',
    acts: throughBudget,
  },
  {
    by: 'manager',
    title: 'تحلیلگر داده',
    headcount: 1,
    priority: 2,
    categoryId: 2,
    daysOld: 4,
    reason: 'گزارش‌های محصول هر هفته دستی آماده می‌شوند و دیر می‌رسند.',
    acts: [...toBudget, ['finance', 'confirm', 'در بودجه فصل جا دارد.']],
  },
  {
    by: 'sales',
    title: 'سرپرست فروش شیراز',
    headcount: 1,
    priority: 4,
    categoryId: 1,
    daysOld: 2,
    reason: 'دفتر شیراز ماه آینده باز می‌شود و هنوز سرپرست ندارد.',
    acts: [['hr', 'confirm']],
  },
  {
    by: 'senior',
    title: 'مسئول دفتر',
    headcount: 1,
    priority: 2,
    categoryId: 6,
    daysOld: 1,
    reason: 'همکار فعلی از ماه آینده به واحد منابع انسانی منتقل می‌شود.',
    acts: [],
  },
];

async function play(
  scope: MemberScope,
  id: number,
  [, act, note]: Act,
  jobId: number,
): Promise<void> {
  const { round } = await findOwned(scope, requests, id);
  const decision = { id, round, note: note ?? null, override: null };
  if (act === 'confirm') await confirmRequest(scope, decision);
  if (act === 'reject') await decide(scope, 'reject', decision);
  if (act === 'postpone')
    await postponeRequest(scope, { ...decision, until: addDays(tehranToday(), 30) });
  if (act === 'publish') await publishRequest(scope, id, jobId);
}

/** A request in every status that matters. The published one became `publishedJobId`. */
export async function seedRequests({ as }: DemoTeam, publishedJobId: number): Promise<void> {
  const { db } = as.senior;
  for (const { by, acts, daysOld, ...details } of demoRequests) {
    const { id } = await createRequest(as[by], {
      ...details,
      duties: null,
      departmentId: null,
      provinceId: 8,
      cityId: 394,
      cooperationTypeId: 1,
      neededBy: addDays(tehranToday(), 45),
    });
    for (const act of acts) await play(as[act[0]], id, act, publishedJobId);

    const createdAt = sql`now() - make_interval(days => ${daysOld})`;
    const earlierEntries = sql`(select count(*) from request_log as other where other.request_id = ${id} and other.id < request_log.id)`;
    await db.update(requests).set({ createdAt }).where(eq(requests.id, id));
    await db
      .update(requestLog)
      .set({ at: sql`${createdAt} + ${earlierEntries} * interval '23 hours 20 minutes'` })
      .where(eq(requestLog.requestId, id));
    await announce(as.senior, await findOwned(as.senior, requests, id), ['inApp']);
  }
}
