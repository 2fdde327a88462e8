// Made-up people. Their numbers may by chance be in use, so nothing is ever sent to them.
import { tehranToday, toJalali } from '@jazb/core';
import type { StoredDetails } from '../modules/resumes/tables';
import type { DemoJob } from './demo-jobs';
import type { Random } from './random';

const pairs = (text: string): string[][] => text.split('، ').map((pair) => pair.split('='));

const firstNames = [
  pairs(
    'نگار=negar، سارا=sara، مریم=maryam، الهام=elham، نیلوفر=niloufar، شیرین=shirin، زهرا=zahra، مهسا=mahsa، ترانه=taraneh، پگاه=pegah، یاسمن=yasaman، فاطمه‌سادات=fatemeh',
  ),
  pairs(
    'آرش=arash، علی=ali، امیرحسین=amir، پویا=pouya، کیان=kian، محمدرضا=reza، سینا=sina، بهراد=behrad، نوید=navid، حامد=hamed، فرزاد=farzad، میلاد=milad',
  ),
];
const lastNames = pairs(
  'رستگار=rastegar، نیک‌پی=nikpey، کاظمی=kazemi، فرهادی=farhadi، موسوی‌نژاد=mousavi، شریفی=sharifi، بهرامی=bahrami، توکلی=tavakoli، اسدی=asadi، یزدان‌پناه=yazdan، قاسمی=ghasemi، صالحی=salehi، جهانگیری=jahangiri، میرزایی=mirzaei، دادگر=dadgar، پارسا=parsa، حاجی‌زاده تبریزی=hajizadeh، سلیمانی=soleimani، نوروزی=norouzi',
);
const employers = [
  'داده‌ورزان البرز',
  'گروه صنعتی پرنیان',
  'بازرگانی مهرگان',
  'فناوران سپیدار شرق',
  'پخش سراسری نارون',
  'راهکار هوشمند آوین',
];
const universities = [
  'دانشگاه تهران',
  'دانشگاه اصفهان',
  'دانشگاه فردوسی مشهد',
  'دانشگاه شیراز',
  'دانشگاه تبریز',
  'دانشگاه آزاد اسلامی',
];
const otherCities = [394, 394, 1094, 122, 911, 361];
const coverLetters = [
  null,
  'مدتی است محصول شما را دنبال می‌کنم و فکر می‌کنم تجربه‌ام به کار این نقش می‌آید.',
  null,
  'به دنبال تیمی هستم که در آن هم یاد بگیرم و هم مسئولیت بیشتری داشته باشم. برای مصاحبه حضوری آماده‌ام.',
];

/** `serial` makes the mobile number and the address unique. */
export function inventApplicant(job: DemoJob, serial: number, random: Random): StoredDetails {
  const genderId = random.between(1, 2);
  const [firstName = '', latinFirst] = random.pick(firstNames[genderId - 1] ?? []);
  const [lastName = '', latinLast] = random.pick(lastNames);
  const thisYear = toJalali(tehranToday()).year;
  const yearsWorked = (job.experienceYears ?? 0) + random.between(2, 5);
  const [graduated, changedJobs] = [thisYear - yearsWorked, thisYear - Math.floor(yearsWorked / 2)];
  const [company = '', earlierCompany = ''] = random.some(employers, 2);
  const degreeId = random.pick([4, 4, 5]);

  return {
    firstName,
    lastName,
    mobile: `09${random.pick(['12', '35', '19', '13'])}${String(1000 + serial).padStart(7, '0')}`,
    email: `${latinFirst}.${latinLast}${serial}@example.com`,
    phoneNumber: null,
    nationalIdCode: null,
    genderId,
    birthDate: `${graduated + 621 - 23}-0${random.between(1, 9)}-${random.between(10, 28)}`,
    maritalStatusId: random.between(1, 2),
    militaryServiceStatusId: genderId === 2 ? random.pick([1, 1, 2]) : null,
    cityId: random.pick([job.cityId, job.cityId, random.pick(otherCities)]),
    degreeId,
    expectedSalary: job.millionTomans
      ? (job.millionTomans + random.between(0, 12)) * 10 ** 7
      : null,
    coverLetter: random.pick(coverLetters),
    records: {
      experience: [
        {
          title: random.pick(job.pastTitles),
          company,
          startYear: changedJobs,
          endYear: null,
          description: random.pick(job.duties),
        },
        {
          title: random.pick(job.pastTitles),
          company: earlierCompany,
          startYear: graduated,
          endYear: changedJobs,
          description: null,
        },
      ],
      education: [
        {
          field: random.pick(job.fieldsOfStudy),
          degreeId,
          institute: random.pick(universities),
          endYear: graduated,
        },
      ],
      skills: random.some(job.skills, 4).map((name) => ({ name, levelId: random.between(2, 4) })),
      languages: [{ name: 'انگلیسی', levelId: random.between(1, 4) }],
    },
    customAnswers: (job.customFields ?? []).map(({ key, label, type, options }) => ({
      key,
      label,
      type,
      value: random.pick(options),
    })),
  };
}
