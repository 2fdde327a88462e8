import { type FormField, type StandardField, standardQuestions } from '@jazb/core/application';
import type { SeekerResume } from '@jazb/core/contract/seeker-resume';
import { labelText } from '@jazb/core/domain';
import { Badge, Button, Card, Dialog, FileRow, Heading, Inline, Stack, Text } from '@jazb/ui';
import { withReturnPath } from '@jazb/ui/app';
import { useLingui } from '@lingui/react/macro';
import { Check, Eye, Pencil } from 'lucide-react';
import { type ReactElement, useState } from 'react';
import { Link, useLocation } from 'react-router';
import { seekerPaths } from '../../shared';
import { ResumeSheet } from '../resume';

/** They go without saying, or are said by another. */
const unlisted: StandardField[] = ['firstName', 'lastName', 'degreeId', 'file'];

export function WhatIsSent({
  resume,
  fields,
  asked,
}: {
  resume: SeekerResume;
  fields: StandardField[];
  /** What the form below still asks. */
  asked: FormField[];
}): ReactElement {
  const { t, i18n } = useLingui();
  const location = useLocation();
  const [isPreviewing, setIsPreviewing] = useState(false);
  const isSent = (field: string): boolean => fields.some((each) => each === field);
  const held = { ...resume, ...resume.personal, ...resume.contact };
  const standsForFile = asked.some(({ key, mode }) => key === 'file' && mode === 'optional');
  const listed = Object.entries(standardQuestions).filter(
    ([key]) => isSent(key) && !unlisted.some((each) => each === key),
  );
  return (
    <Card as="section" aria-label={t`Sent from your saved resume`}>
      <Stack gap={3}>
        <Heading as="h3" size="md">{t`Sent from your saved resume`}</Heading>
        {resume.file && <FileRow {...resume.file} />}
        <Inline as="ul" gap={1}>
          {listed.map(([key, { label }]) => (
            <Badge as="li" key={key}>
              <Check /> {labelText(label, i18n)}
            </Badge>
          ))}
        </Inline>
        {asked.some(({ key }) => key in held) && (
          <Text as="p" size="sm" tone="muted">
            {standsForFile && `${t`Your saved resume is enough, so a file is optional.`} `}
            {t`What it lacks and you add below is kept in it for next time.`}
          </Text>
        )}
        <Inline>
          <Button icon={<Eye />} onClick={() => setIsPreviewing(true)}>{t`Preview`}</Button>
          <Button asChild variant="ghost" icon={<Pencil />}>
            <Link to={withReturnPath(seekerPaths.resume, location)}>{t`Edit my resume`}</Link>
          </Button>
        </Inline>
      </Stack>
      <Dialog
        size="lg"
        open={isPreviewing}
        title={t`What the employer will receive`}
        onClose={() => setIsPreviewing(false)}
      >
        <ResumeSheet resume={resume} shows={isSent} />
      </Dialog>
    </Card>
  );
}
