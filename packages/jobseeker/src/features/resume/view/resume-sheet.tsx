import type { SeekerResume } from '@jazb/core/contract/seeker-resume';
import { labelText } from '@jazb/core/domain';
import { DescriptionList, Heading, Stack, styled } from '@jazb/ui';
import { useLingui } from '@lingui/react/macro';
import type { ReactElement } from 'react';
import { RecordList } from './record-list';
import { recordOrder, sectionTitles, useDetails } from './section-content';

const SectionTitle = styled(Heading, {
  paddingBlockEnd: '$1',
  borderBlockEnd: '1px solid $border',
  color: '$accentText',
  breakAfter: 'avoid',
});

interface ResumeSheetProps {
  resume: SeekerResume;
  /** Which of the personal and contact details to include. */
  shows: (field: string) => boolean;
  nameAs?: 'h1' | 'p';
}

/** The whole resume as a document. */
export function ResumeSheet({ resume, shows, nameAs = 'p' }: ResumeSheetProps): ReactElement {
  const { i18n } = useLingui();
  const { personal, contact } = useDetails(resume);
  return (
    <Stack gap={5}>
      <Stack gap={3}>
        <Heading as={nameAs} size="xxl">
          <bdi>
            {resume.personal.firstName} {resume.personal.lastName}
          </bdi>
        </Heading>
        <DescriptionList
          hideEmpty
          columns={3}
          items={[...contact, ...personal].filter(({ field }) => shows(field))}
        />
      </Stack>
      {recordOrder
        .filter((section) => resume[section].length > 0)
        .map((section) => (
          <Stack as="section" key={section} gap={3}>
            <SectionTitle>{labelText(sectionTitles[section], i18n)}</SectionTitle>
            <RecordList section={section} rows={resume[section]} />
          </Stack>
        ))}
    </Stack>
  );
}
