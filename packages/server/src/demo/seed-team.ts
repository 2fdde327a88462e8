import { translators } from '@jazb/core/i18n';
import { eq } from 'drizzle-orm';
import { audit } from '../modules/audit-log/audit';
import { saveEntry } from '../modules/catalogues/entries';
import { departments } from '../modules/departments/tables';
import { fullName } from '../modules/members/full-name';
import { users } from '../modules/members/tables';
import { defaultRoles } from '../modules/roles/default-roles';
import { rightsOf } from '../modules/roles/rights-of';
import { roles } from '../modules/roles/tables';
import { one } from '../platform/database/queries';
import type { MemberScope } from '../platform/http/caller';

const departmentNames = {
  people: 'منابع انسانی',
  product: 'فنی و محصول',
  sales: 'فروش و پشتیبانی',
  finance: 'مالی و عملیات',
};
export type DemoDepartment = keyof typeof departmentNames;

const colleagues = {
  hr: {
    role: 'hrManager',
    department: 'people',
    isHead: true,
    firstName: 'لیلا',
    lastName: 'فروتن',
    post: 'مدیر منابع انسانی',
  },
  recruiter: {
    role: 'reviewer',
    department: 'people',
    isHead: false,
    firstName: 'پیمان',
    lastName: 'راد',
    post: 'کارشناس جذب',
  },
  manager: {
    role: 'departmentManager',
    department: 'product',
    isHead: true,
    firstName: 'کاوه',
    lastName: 'آذرنوش',
    post: 'مدیر فنی',
  },
  interviewer: {
    role: 'interviewer',
    department: 'product',
    isHead: false,
    firstName: 'هستی',
    lastName: 'مهرآیین',
    post: 'مهندس ارشد نرم‌افزار',
  },
  sales: {
    role: 'departmentManager',
    department: 'sales',
    isHead: true,
    firstName: 'شهاب',
    lastName: 'امیدوار',
    post: 'مدیر فروش',
  },
  finance: {
    role: 'departmentManager',
    department: 'finance',
    isHead: true,
    firstName: 'نسرین',
    lastName: 'دهقان',
    post: 'مدیر مالی',
  },
} as const;

export interface DemoTeam {
  /** Each logs in as their key at example.com. */
  as: Record<keyof typeof colleagues | 'senior', MemberScope>;
  departmentIds: Record<DemoDepartment, number>;
}

/** Departments, and at least one colleague in each default role. */
export async function seedTeam(scope: MemberScope, passwordHash: string): Promise<DemoTeam> {
  const { db } = scope;
  const departmentIds: Record<string, number> = {};
  for (const [key, name] of Object.entries(departmentNames)) {
    departmentIds[key] = (await saveEntry(scope, departments, { name })).id;
  }

  const as: Record<string, MemberScope> = { senior: scope };
  for (const [index, [key, person]] of Object.entries(colleagues).entries()) {
    const role = await one(
      db
        .select()
        .from(roles)
        .where(eq(roles.name, translators.fa._(defaultRoles[person.role].name))),
    );
    const departmentId = departmentIds[person.department] as number;
    const account = {
      email: `${key}@example.com`,
      mobile: `0912000001${index}`,
      personnelCode: `${1021 + index * 37}`,
      passwordHash,
    };
    const { id } = await one(
      db
        .insert(users)
        .values({ ...person, ...account, roleId: role.id, departmentId, type: 'employer' })
        .returning(),
    );
    if (person.isHead)
      await db.update(departments).set({ headId: id }).where(eq(departments.id, departmentId));
    const name = fullName(person);
    await audit(scope, 'memberAdded', { name, to: role.name });
    as[key] = {
      ...scope,
      member: { ...scope.member, id, name, rights: rightsOf(role), isSenior: false },
    };
  }
  return { as, departmentIds } as DemoTeam;
}
