import { logIn } from '@jazb/core/contract/auth';
import { getDashboard } from '@jazb/core/contract/dashboard';
import { getReport, reportNames } from '@jazb/core/contract/reports';
import { getResume, listResumes } from '@jazb/core/contract/resumes';
import { expect, test } from 'vitest';
import { demoLogin } from '../modules/installation/demo-login';
import { newCompany, signedIn } from '../testing/factories';
import {
  anyone,
  productionSettings,
  query,
  queueIsIdle,
  services,
  useSettings,
} from '../testing/server';
import { seedCrowd } from './crowd/seed-crowd';
import { prepareDemo } from './prepare-demo';
import { seedDemo } from './seed-demo';

test("the demo stays out of production's database, and production out of the demo's", async () => {
  await newCompany();
  await expect(prepareDemo(services)).rejects.toThrow('belongs to a production server');

  await seedDemo(services);
  const demo = await signedIn(await anyone.call(logIn, demoLogin));
  const dashboard = await demo.call(getDashboard);
  expect(demo.slug).toBe('demo');
  expect(Object.values(dashboard.resumeCounts)).not.toContain(0);
  const twins = await demo.call(listResumes, { q: '09350000999' });
  expect(twins.data).toMatchObject([{ job: { isPool: false } }]);
  for (const { id: name } of reportNames) {
    for (const { id, shape, rows } of (await demo.call(getReport, { name })).sections) {
      const filled = rows.filter(({ figures }) =>
        Object.values(figures).some(({ value }) => value),
      );
      expect(filled.length, `${name} ${id}`).toBeGreaterThan(shape === 'breakdown' ? 1 : 3);
    }
  }
  // Files are still being read, which fills in resumes.
  await query`delete from pgboss.job where state < 'active'`;
  await queueIsIdle();
  const settled = await demo.call(getDashboard);
  await prepareDemo(services);
  expect(await demo.call(getDashboard)).toEqual(settled);

  useSettings(productionSettings);
  await expect(prepareDemo(services)).rejects.toThrow('holds the demo accounts');
});

test('seeding adds resumes as real as any, to the same twenty jobs each time', async () => {
  await prepareDemo(services);
  // Reading the demo's files would take long, and has no bearing here.
  await query`delete from pgboss.job where state < 'active'`;
  await queueIsIdle();
  const demo = await signedIn(await anyone.call(logIn, demoLogin));
  const schema = () => query`select indexdef as part from pg_indexes where schemaname = 'public'
    union all select conname || pg_get_constraintdef(oid) from pg_constraint order by 1`;
  const [before, schemaBefore] = [await demo.call(getDashboard), await schema()];
  await seedCrowd(services, 150);
  await seedCrowd(services, 50);

  const after = await demo.call(getDashboard);
  expect([after.resumeCounts.total, after.jobCount]).toEqual([
    before.resumeCounts.total + 200,
    before.jobCount + 20,
  ]);
  expect(await schema()).toEqual(schemaBefore);
  const { data, total } = await demo.call(listResumes, { q: 'applicant', sort: 'oldest' });
  expect(total).toBe(200);
  const { id, mobile, history, records } = await demo.call(getResume, data[0]);
  expect([history.at(-1).type, records.experience.length]).toEqual(['received', 2]);
  expect((await demo.call(listResumes, { q: mobile })).data).toMatchObject([{ id }]);
});
