import type { PublicJob } from '@jazb/core/contract/public-jobs';
import type { I18n } from '@lingui/core';
import { msg } from '@lingui/core/macro';
import { siteUrl } from '../public-jobs/public-company';
import type { PageMeta } from './head-tags';
import { descriptionOf, withoutImages } from './job-text';

const employmentTypes: Record<number, string> = {
  1: 'FULL_TIME',
  2: 'PART_TIME',
  3: 'CONTRACTOR',
  4: 'INTERN',
};

export interface Posting {
  job: PublicJob;
  closesAt: Date | null;
  url: string;
  /** Where the company's logo is served. */
  origin: string;
}

function jobPosting({ job, closesAt, url, origin }: Posting): object {
  const { company, minSalary, experienceYears } = job;
  return {
    '@context': 'https://schema.org',
    '@type': 'JobPosting',
    title: job.title,
    description: withoutImages(job.duties),
    url,
    datePosted: job.publishedAt,
    validThrough: closesAt?.toISOString(),
    employmentType: employmentTypes[job.cooperationTypeId],
    directApply: true,
    identifier: { '@type': 'PropertyValue', name: company.name, value: String(job.id) },
    hiringOrganization: {
      '@type': 'Organization',
      name: company.name,
      sameAs: siteUrl(company.site)?.href,
      logo: company.logo ? origin + company.logo : undefined,
    },
    jobLocation: {
      '@type': 'Place',
      address: {
        '@type': 'PostalAddress',
        addressCountry: 'IR',
        addressRegion: job.province.name,
        addressLocality: job.city?.name,
        streetAddress: job.workArea ?? undefined,
      },
    },
    ...(job.isRemote && {
      jobLocationType: 'TELECOMMUTE',
      applicantLocationRequirements: { '@type': 'Country', name: 'IR' },
    }),
    ...(minSalary && {
      baseSalary: {
        '@type': 'MonetaryAmount',
        currency: 'IRR',
        value: { '@type': 'QuantitativeValue', minValue: minSalary, unitText: 'MONTH' },
      },
    }),
    ...(experienceYears && {
      experienceRequirements: {
        '@type': 'OccupationalExperienceRequirements',
        monthsOfExperience: experienceYears * 12,
      },
    }),
  };
}

export function jobMeta(posting: Posting, siteName: string, i18n: I18n): PageMeta {
  const { job, url, origin } = posting;
  const [title, company] = [job.title, job.company.name];
  return {
    title: i18n._(msg`${title} at ${company}`),
    siteName,
    description: descriptionOf(job, i18n),
    canonical: url,
    image: job.company.logo ? origin + job.company.logo : undefined,
    structuredData: jobPosting(posting),
  };
}
