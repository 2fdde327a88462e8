// Each of these compiles only while the published types refuse what it does.
import { parseMobile } from '@jazb/core';
import { createClient } from '@jazb/core/client';
import { listCompanyJobs } from '@jazb/core/contract/public-jobs';
import { mount as mountJobs } from '@jazb/jobboard-widget';
import { scoreBigFive } from '@jazb/server/assessments';
import { mount as mountTest } from '@jazb/test-widget';

// @ts-expect-error
parseMobile('0912').length;
// @ts-expect-error
mountJobs(document.body, { company: 'demo', lang: 'de' });
// @ts-expect-error
mountTest(document.body, { test: '1' });
// @ts-expect-error
scoreBigFive();

const call = createClient({ origin: '', getLocale: () => 'fa' });
const { data } = await call(listCompanyJobs, { slug: 'demo' });
// @ts-expect-error
data[0]?.internalDescription;
