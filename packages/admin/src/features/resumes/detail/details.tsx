import { type RecordSection, recordSections, standardQuestions } from '@jazb/core/application';
import type { ResumeDetails, ResumeFile } from '@jazb/core/contract/resume-shapes';
import { labelText } from '@jazb/core/domain';
import { DescriptionList, Row, Stack, Text } from '@jazb/ui';
import { useLingui } from '@lingui/react/macro';
import type { ReactElement } from 'react';
import { FileList } from '../files/file-list';
import { Photo } from '../files/photo';
import { fullName } from '../resume-summary';
import { AnswerText } from './answer-text';
import { Contacts } from './contacts';
import { Records } from './records';
import { Section } from './section';

const personalFields = [
  'degreeId',
  'genderId',
  'birthDate',
  'maritalStatusId',
  'militaryServiceStatusId',
  'nationalIdCode',
  'expectedSalary',
] as const;

interface DetailsProps {
  details: ResumeDetails;
  onShowFile: (file: ResumeFile) => void;
}

/** Everything a candidate sent in one submission. What they left out takes no room. */
export function Details({ details, onShowFile }: DetailsProps): ReactElement {
  const { t, i18n } = useLingui();
  const { city, files, records, coverLetter } = details;
  const photo = files.find(({ field }) => field === 'photo');
  const answers = details.customAnswers.filter(({ value }) => value !== null);
  const personal = [
    ...(city ? [{ label: t`City`, value: city.name }] : []),
    ...personalFields
      .filter((key) => details[key] !== null)
      .map((key) => ({
        label: labelText(standardQuestions[key].label, i18n),
        value: <AnswerText question={standardQuestions[key]} value={details[key]} />,
      })),
  ];

  return (
    <Stack>
      <Row gap={4} align="start">
        <Contacts details={details} />
        {photo && <Photo file={photo} name={fullName(details)} />}
      </Row>
      {personal.length > 0 && (
        <Section title={t`Personal details`}>
          <DescriptionList items={personal} />
        </Section>
      )}
      {(Object.keys(recordSections) as RecordSection[]).map((section) => (
        <Records key={section} section={section} rows={records[section] ?? []} />
      ))}
      {answers.length > 0 && (
        <Section title={t`Answers to the form`}>
          <Stack as="dl" gap={3}>
            {answers.map(({ key, label, type, value }) => (
              <div key={key}>
                <Text as="dt" size="sm" tone="faint">
                  <bdi>{label}</bdi>
                </Text>
                <dd>
                  <AnswerText question={{ type }} value={value} />
                </dd>
              </div>
            ))}
          </Stack>
        </Section>
      )}
      {coverLetter && (
        <Section title={t`Cover letter`}>
          <Text multiline>{coverLetter}</Text>
        </Section>
      )}
      {files.length > 0 && (
        <Section title={t`Files`}>
          <FileList details={details} onShow={onShowFile} />
        </Section>
      )}
    </Stack>
  );
}
