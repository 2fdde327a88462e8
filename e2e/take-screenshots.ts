// `npm run screenshots`: takes the pictures in `docs/images` again, from a fresh demo company.
import { join } from 'node:path';
import { chromium } from '@playwright/test';
import { findBrowser } from '../scripts/lib/browser.js';
import { arriveAs, filledIn } from './routes/records';
import { startJazb } from './support/jazb-process';

const desktop = { visitor: 'employer', viewport: { width: 1366, height: 800 } };
const phone = { visitor: 'visitor', viewport: { width: 360, height: 700 }, deviceScaleFactor: 2 };
const pictures = {
  dashboard: ['/dashboard', desktop],
  pipeline: ['/jobs/pipeline?jobId={job}', desktop],
  resume: ['/resumes/detail?resumeId={finalist}&tab=scores', desktop],
  interviews: ['/task/interview', desktop],
  report: ['/reports/jobSeeker', desktop],
  'job-ad': ['/job/job-ad/{ad}/1', phone],
};

const jazb = await startJazb();
process.env.JAZB_URL = jazb.url;
const browser = await chromium.launch({
  executablePath: findBrowser(),
  args: ['--disable-background-networking'],
});
try {
  for (const [name, [address, { visitor, ...device }]] of Object.entries(pictures)) {
    const page = await browser.newPage({ ...device, reducedMotion: 'reduce' });
    await arriveAs(page, visitor, { locale: 'fa', theme: 'light' });
    await page.goto(jazb.url + (await filledIn(address)), { waitUntil: 'networkidle' });
    await page.getByText('در حال بارگیری…').waitFor({ state: 'detached' });
    await page.screenshot({ path: join(import.meta.dirname, `../docs/images/${name}.png`) });
  }
} finally {
  await browser.close();
  await jazb.stop();
}
