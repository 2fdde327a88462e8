import type { FlowStep } from '@jazb/core/contract/request-flows';
import { eq } from 'drizzle-orm';
import { saveEntry } from '../modules/catalogues/entries';
import { fieldsWith } from '../modules/forms/default-form';
import { forms } from '../modules/forms/tables';
import { invitations } from '../modules/invitations/tables';
import { findMember } from '../modules/members/find-member';
import { messagePatterns } from '../modules/message-patterns/tables';
import { saveFlow } from '../modules/request-flows/flows';
import { requestFlows } from '../modules/request-flows/tables';
import { stepTemplates } from '../modules/step-templates/tables';
import { secondsFromNow } from '../platform/database/columns';
import { one } from '../platform/database/queries';
import { digest, newToken } from '../platform/secrets';
import type { DemoTeam } from './seed-team';

async function seedFlows({ as, departmentIds }: DemoTeam): Promise<void> {
  const stepOf = (name: string, ...approvers: (keyof DemoTeam['as'])[]): Required<FlowStep> => ({
    name,
    type: 'any',
    channels: ['inApp', 'email'],
    patternId: null,
    messagePattern: null,
    approverIds: approvers.map((key) => as[key].member.id),
  });
  const budgetNotice = await saveEntry(as.senior, messagePatterns, {
    name: 'درخواست تأیید بودجه',
    type: 'request',
    channel: 'sms',
    text: 'درخواست {headcount} نفر «{title}» منتظر تأیید بودجه است.',
  });
  const { id } = await one(
    as.senior.db.select().from(requestFlows).where(eq(requestFlows.isDefault, true)),
  );
  await saveFlow(as.senior, {
    id,
    name: 'گردش اصلی',
    isDefault: true,
    departmentIds: [],
    steps: [
      { ...stepOf('تأیید مدیر واحد', 'hr'), type: 'departmentHead' },
      stepOf('بررسی منابع انسانی', 'hr', 'recruiter'),
      {
        ...stepOf('تأیید بودجه', 'finance', 'senior'),
        type: 'all',
        channels: ['inApp', 'sms'],
        patternId: budgetNotice.id,
      },
    ],
  });
  await saveFlow(as.senior, {
    name: 'گردش کوتاه فروش',
    isDefault: false,
    departmentIds: [departmentIds.sales],
    steps: [stepOf('بررسی منابع انسانی', 'hr'), stepOf('تأیید مدیرعامل', 'senior')],
  });
}

/** What a company adds to its defaults in its first weeks. Returns the id of its long form. */
export async function seedSetUp(team: DemoTeam): Promise<number> {
  const { senior, hr, interviewer } = team.as;
  await seedFlows(team);
  await saveEntry(senior, stepTemplates, {
    name: 'فرایند کوتاه کارآموزی',
    steps: [
      { kind: 'new', name: 'رزومه‌های جدید' },
      { kind: 'interview', name: 'مصاحبه گروهی' },
      { kind: 'hired', name: 'شروع کارآموزی' },
    ],
  });
  await senior.db.insert(invitations).values({
    username: 'new.colleague@example.com',
    roleId: (await findMember(senior, interviewer.member.id)).role.id,
    departmentId: team.departmentIds.product,
    post: 'طراح ارشد',
    invitedById: hr.member.id,
    digest: digest(newToken()),
    expiresAt: secondsFromNow(5 * 24 * 3600),
  });
  const longForm = await saveEntry(senior, forms, {
    name: 'فرم کامل با سوابق',
    fields: fieldsWith({
      email: 'optional',
      file: 'optional',
      genderId: 'required',
      birthDate: 'required',
      militaryServiceStatusId: 'required',
      cityId: 'required',
      expectedSalary: 'optional',
      education: 'required',
      experience: 'optional',
      skills: 'optional',
    }),
    customFields: [],
  });
  return longForm.id;
}
