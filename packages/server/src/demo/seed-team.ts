import { translators } from '@jazb/core/i18n';
import { eq } from 'drizzle-orm';
import { users } from '../modules/members/tables';
import { defaultRoles } from '../modules/roles/default-roles';
import { roles } from '../modules/roles/tables';
import { one } from '../platform/database/queries';
import type { CompanyScope } from '../platform/database/scope';

const colleagues = {
  hrManager: {
    firstName: 'لیلا',
    lastName: 'فروتن',
    email: 'hr@example.com',
    post: 'مدیر منابع انسانی',
  },
  reviewer: {
    firstName: 'پیمان',
    lastName: 'راد',
    email: 'recruiter@example.com',
    post: 'کارشناس جذب',
  },
  departmentManager: {
    firstName: 'کاوه',
    lastName: 'آذرنوش',
    email: 'manager@example.com',
    post: 'مدیر فنی',
  },
  interviewer: {
    firstName: 'هستی',
    lastName: 'مهرآیین',
    email: 'interviewer@example.com',
    post: 'مهندس ارشد نرم‌افزار',
  },
};

export type DemoTeam = Record<keyof typeof colleagues, number>;

/** One colleague for each default role. */
export async function seedTeam({ db }: CompanyScope, passwordHash: string): Promise<DemoTeam> {
  const team: Partial<DemoTeam> = {};
  for (const [index, key] of (Object.keys(colleagues) as (keyof DemoTeam)[]).entries()) {
    const roleName = translators.fa._(defaultRoles[key].name);
    const role = await one(db.select().from(roles).where(eq(roles.name, roleName)));
    const member = {
      ...colleagues[key],
      mobile: `0912000001${index}`,
      roleId: role.id,
      passwordHash,
    };
    team[key] = (
      await one(
        db
          .insert(users)
          .values({ ...member, type: 'employer' })
          .returning(),
      )
    ).id;
  }
  return team as DemoTeam;
}
