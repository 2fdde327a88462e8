import { type RecordSection, type ResumeSection, recordSections } from '@jazb/core/application';
import { listJobCategories } from '@jazb/core/contract/lookups';
import type { SeekerResume } from '@jazb/core/contract/seeker-resume';
import { genders, maritalStatuses, militaryStatuses, optionText } from '@jazb/core/domain';
import type { Label } from '@jazb/core/validation';
import { type DescriptionItem, DescriptionList, Ltr, useBreakpoint, useFormat } from '@jazb/ui';
import { useOperation } from '@jazb/ui/app';
import { msg } from '@lingui/core/macro';
import { useLingui } from '@lingui/react/macro';
import type { ReactElement } from 'react';
import { RecordList } from './record-list';

export const recordOrder: RecordSection[] = [
  'experience',
  'education',
  'skills',
  'languages',
  'projects',
  'courses',
  'honors',
  'links',
];

export const sectionOrder: ResumeSection[] = ['personal', 'contact', ...recordOrder];

export const sectionTitles = {
  personal: msg`Personal details`,
  contact: msg`Contact details`,
  ...Object.fromEntries(recordOrder.map((section) => [section, recordSections[section].label])),
} as Record<ResumeSection, Label>;

type Details = Record<'personal' | 'contact', (DescriptionItem & { field: string })[]>;

/** The details that an application can carry besides the name, under its names for them. */
export function useDetails({ personal, contact }: SeekerResume): Details {
  const { t, i18n } = useLingui();
  const { date, digits } = useFormat();
  const number = (text: string | null): ReactElement | null =>
    text ? <Ltr>{digits(text)}</Ltr> : null;
  return {
    personal: [
      { field: 'genderId', label: t`Gender`, value: optionText(genders, personal.genderId, i18n) },
      {
        field: 'birthDate',
        label: t`Birth date`,
        value: personal.birthDate && date(personal.birthDate),
      },
      {
        field: 'maritalStatusId',
        label: t`Marital status`,
        value: optionText(maritalStatuses, personal.maritalStatusId, i18n),
      },
      {
        field: 'militaryServiceStatusId',
        label: t`Military status`,
        value: optionText(militaryStatuses, personal.militaryServiceStatusId, i18n),
      },
      { field: 'nationalIdCode', label: t`National code`, value: number(personal.nationalIdCode) },
    ],
    contact: [
      { field: 'mobile', label: t`Mobile number`, value: number(contact.mobile) },
      { field: 'email', label: t`Email`, value: contact.email && <Ltr>{contact.email}</Ltr> },
      { field: 'phoneNumber', label: t`Phone number`, value: number(contact.phoneNumber) },
      { field: 'cityId', label: t`City`, value: contact.city?.name },
    ],
  };
}

function DetailSection({
  resume,
  section,
}: {
  resume: SeekerResume;
  section: keyof Details;
}): ReactElement {
  const { t } = useLingui();
  const { firstName, lastName, categoryId } = resume.personal;
  const categories = useOperation(listJobCategories, categoryId ? {} : null).data?.data;
  const isWide = useBreakpoint('sm');
  const items = useDetails(resume)[section];
  const own = [
    { label: t`Full name`, value: `${firstName} ${lastName}`.trim() },
    {
      label: t`The work you are looking for`,
      value: categories?.find(({ id }) => id === categoryId)?.name,
    },
  ];
  return (
    <DescriptionList
      hideEmpty
      columns={isWide ? 3 : 1}
      items={section === 'personal' ? [...own, ...items] : items}
    />
  );
}

export function SectionContent({
  resume,
  section,
}: {
  resume: SeekerResume;
  section: ResumeSection;
}): ReactElement {
  return section === 'personal' || section === 'contact' ? (
    <DetailSection resume={resume} section={section} />
  ) : (
    <RecordList section={section} rows={resume[section]} />
  );
}
