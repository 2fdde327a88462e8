// A job in words, for readers that run no script.
import { formatTomans } from '@jazb/core';
import type { PublicJob, PublicJobRow } from '@jazb/core/contract/public-jobs';
import { cooperationTypes, jobFacts, optionText } from '@jazb/core/domain';
import { toLocale } from '@jazb/core/i18n';
import type { I18n } from '@lingui/core';
import { msg } from '@lingui/core/macro';
import { Markup, markup } from '../../platform/markup';
import { plainTextOf } from '../../platform/rich-text';

const descriptionLength = 200;

/** An embedded image can be most of a megabyte. */
export function withoutImages(duties: string): string {
  return duties.replace(/<img[^>]*>/g, '');
}

export function summaryOf(job: Omit<PublicJobRow, 'publishedAt'>, i18n: I18n): string {
  const salary = job.minSalary && formatTomans(job.minSalary, toLocale(i18n.locale));
  return [
    (job.city ?? job.province).name,
    optionText(cooperationTypes, job.cooperationTypeId, i18n),
    job.isRemote && i18n._(msg`Remote`),
    salary && i18n._(msg`From ${salary}`),
  ]
    .filter(Boolean)
    .join(i18n.locale === 'fa' ? '، ' : ', ');
}

export function descriptionOf(job: PublicJob, i18n: I18n): string {
  const text = [...`${summaryOf(job, i18n)}. ${plainTextOf(job.duties)}`];
  return text.length > descriptionLength
    ? `${text
        .slice(0, descriptionLength)
        .join('')
        .replace(/\s+\S*$/, '')}…`
    : text.join('');
}

export function jobArticle(job: PublicJob, i18n: I18n): Markup {
  const facts = jobFacts(job, i18n).map(
    ({ label, value }) => markup`<dt>${label}</dt><dd>${value}</dd>`,
  );
  // The duties were sanitised when they were saved.
  const duties = new Markup(withoutImages(job.duties));
  return markup`<article><h1 dir="auto">${job.title}</h1><p><bdi>${job.company.name}</bdi></p>
<p>${summaryOf(job, i18n)}</p><dl>${facts}</dl><div dir="auto">${duties}</div>
<noscript><p>${i18n._(msg`To apply, turn on JavaScript in your browser.`)}</p></noscript></article>`;
}

export function jobLinks(
  rows: (Omit<PublicJobRow, 'publishedAt'> & { href: string; company?: { name: string } })[],
  i18n: I18n,
): Markup {
  if (rows.length === 0) return markup`<p>${i18n._(msg`No jobs were found`)}</p>`;
  const items = rows.map(
    (job) =>
      markup`<li><a href="${job.href}"><bdi>${job.title}</bdi></a> <bdi>${job.company?.name}</bdi><br>${summaryOf(job, i18n)}</li>`,
  );
  return markup`<ul>${items}</ul>`;
}
