import type { ResumeRow } from '@jazb/core/contract/resume-shapes';
import { Row, Stack, Text, TextLink, useFormat } from '@jazb/ui';
import type { ReactElement } from 'react';
import { Link } from 'react-router';
import { useListFormat } from '../../../shared';
import { ScoreFigure } from '../../scores';
import { StepBadge } from '../step-badge';

/** Where else a candidate has been, and how it went. */
export function OtherResumes({ resumes }: { resumes: ResumeRow[] }): ReactElement {
  const format = useFormat();
  const listOf = useListFormat();
  return (
    <Stack as="ul" gap={2}>
      {resumes.map((other) => (
        <Row as="li" key={other.id} align="start">
          <Stack grow gap={0} align="start">
            <TextLink asChild>
              <Link to={`/resumes/detail?resumeId=${other.id}`}>
                <bdi>{other.job.title}</bdi>
              </Link>
            </TextLink>
            <Text size="xs" tone="muted">
              {listOf([
                format.date(other.receivedAt),
                ...other.rejectReasons.map(({ name }) => name),
              ])}
            </Text>
          </Stack>
          {other.score !== null && <ScoreFigure score={other.score} />}
          <StepBadge resume={other} />
        </Row>
      ))}
    </Stack>
  );
}
