// https://jsonresume.org/schema
import type { RecordRow, ResumeSections } from '@jazb/core/application';
import { degrees, optionText, proficiencyLevels } from '@jazb/core/domain';
import type { I18n } from '@lingui/core';
import { cityOf, provinceOf } from '../lookups/places';
import { fullName } from '../members/full-name';

type Cell = RecordRow[string] | undefined;

/** A Jalali year spans two Gregorian ones, and more than nine of its months lie in the first. */
function gregorianYear(jalaliYear: Cell): string | null {
  return jalaliYear ? String(Number(jalaliYear) + 621) : null;
}

/** The format takes only ASCII in an address. */
function uriOf(url: Cell): string | null {
  if (!url) return null;
  return new URL(String(url)).href.replace(/[|^`{}\\]|%(?![\da-f]{2})/gi, encodeURIComponent);
}

/** The format has no null: what is unknown is left out. */
function withoutNulls(value: object): Record<string, unknown> {
  return JSON.parse(JSON.stringify(value, (_, each: unknown) => each ?? undefined));
}

export function toJsonResume(
  resume: ResumeSections,
  mobile: string,
  i18n: I18n,
): Record<string, unknown> {
  const city = cityOf(resume.contact.cityId, i18n);
  const levelOf = (levelId: Cell): string | null =>
    optionText(proficiencyLevels, Number(levelId), i18n);
  return withoutNulls({
    basics: {
      name: fullName(resume.personal),
      email: resume.contact.email,
      phone: mobile.replace(/^0/, '+98'),
      location: city && {
        city: city.name,
        region: provinceOf(city.provinceId, i18n)?.name,
        countryCode: 'IR',
      },
      profiles: resume.links.map(({ title, url }) => ({ network: title, url: uriOf(url) })),
    },
    work: resume.experience.map(({ title, company, startYear, endYear, description }) => ({
      name: company,
      position: title,
      startDate: gregorianYear(startYear),
      endDate: gregorianYear(endYear),
      summary: description,
    })),
    education: resume.education.map(({ field, degreeId, institute, endYear }) => ({
      institution: institute,
      area: field,
      studyType: optionText(degrees, Number(degreeId), i18n),
      endDate: gregorianYear(endYear),
    })),
    skills: resume.skills.map(({ name, levelId }) => ({ name, level: levelOf(levelId) })),
    languages: resume.languages.map(({ name, levelId }) => ({
      language: name,
      fluency: levelOf(levelId),
    })),
    certificates: resume.courses.map(({ title, institute, year }) => ({
      name: title,
      issuer: institute,
      date: gregorianYear(year),
    })),
    projects: resume.projects.map(({ title, url, year, description }) => ({
      name: title,
      url: uriOf(url),
      endDate: gregorianYear(year),
      description,
    })),
    awards: resume.honors.map(({ title, year }) => ({ title, date: gregorianYear(year) })),
  });
}
