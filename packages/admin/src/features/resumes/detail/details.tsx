import { standardQuestions } from '@jazb/core/application';
import type { ResumeDetails, ResumeFile } from '@jazb/core/contract/resume-shapes';
import { labelText } from '@jazb/core/domain';
import { DescriptionList, Row, Stack, Text } from '@jazb/ui';
import { useLingui } from '@lingui/react/macro';
import type { ReactElement } from 'react';
import { fullName } from '../../../shared';
import { FileList } from '../files/file-list';
import { Photo } from '../files/photo';
import { AnswerText } from './answer-text';
import { Contacts } from './contacts';
import { AllRecords } from './records';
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
  /** The records were read from the file. */
  isFromFile?: boolean;
  /** Without it, the files are not listed. */
  onShowFile?: (file: ResumeFile) => void;
}

/** Everything a candidate sent in one submission. What they left out takes no room. */
export function Details({ details, isFromFile, onShowFile }: DetailsProps): ReactElement {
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
      <AllRecords records={records} />
      {isFromFile && Object.keys(records).length > 0 && (
        <Text
          size="xs"
          tone="faint"
        >{t`These records were read from the file, and may be incomplete.`}</Text>
      )}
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
      {onShowFile && files.length > 0 && (
        <Section title={t`Files`}>
          <FileList details={details} onShow={onShowFile} />
        </Section>
      )}
    </Stack>
  );
}
