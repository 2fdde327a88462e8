import type { ResumeRow } from '@jazb/core/contract/resume-shapes';
import {
  Badge,
  Box,
  EmptyState,
  Inline,
  LoadMore,
  type LoadMoreProps,
  Table,
  Td,
  Text,
  Th,
  useFormat,
  VisuallyHidden,
} from '@jazb/ui';
import { useLingui } from '@lingui/react/macro';
import { Archive as ArchiveIcon, ArchiveRestore } from 'lucide-react';
import type { ReactElement } from 'react';
import { MoveButton, type Moves, ResumeRowFrame, ResumeSummary } from '../resumes';
import { useCardFocus } from './use-card-focus';

interface ArchiveProps {
  resumes: ResumeRow[];
  paging: LoadMoreProps;
  moves: Moves;
}

export function Archive({ resumes, paging, moves }: ArchiveProps): ReactElement {
  const { t } = useLingui();
  const format = useFormat();
  const keepFocus = useCardFocus();
  if (resumes.length === 0 && !paging.hasMore) {
    return (
      <EmptyState
        tone="neutral"
        icon={<ArchiveIcon />}
        title={t`The archive is empty`}
        description={t`Rejected resumes are kept here with their reasons, and can return to the cycle.`}
      />
    );
  }

  return (
    <Box grow css={{ minHeight: 0, overflowY: 'auto' }} onFocus={keepFocus}>
      <Table stacked label={t`Archive`}>
        <thead>
          <tr>
            <Th>{t`Candidate`}</Th>
            <Th>{t`Rejection reasons`}</Th>
            <Th hideBelow="md">{t`Last step`}</Th>
            <Th hideBelow="lg">{t`Date rejected`}</Th>
            <Th narrow>
              <VisuallyHidden>{t`Actions`}</VisuallyHidden>
            </Th>
          </tr>
        </thead>
        <tbody>
          {resumes.map((resume) => (
            <ResumeRowFrame key={resume.id} data-resume={resume.id} interactive>
              <Td css={{ '@sm': { maxWidth: 280 } }}>
                <ResumeSummary resume={resume} />
              </Td>
              <Td wrap>
                <Inline gap={1}>
                  {resume.rejectReasons.map(({ id, name }) => (
                    <Badge key={id}>{name}</Badge>
                  ))}
                </Inline>
              </Td>
              <Td hideBelow="md">{resume.lastStep.name}</Td>
              <Td hideBelow="lg">
                <Text tone="muted">{format.date(resume.movedAt)}</Text>
              </Td>
              <Td narrow>
                <MoveButton
                  size="sm"
                  icon={<ArchiveRestore />}
                  css={{ position: 'relative' }}
                  refusal={moves.refusalOf(resume)}
                  // The second click of a double click would land on the next row's button.
                  onClick={({ detail }) => detail < 2 && moves.move(resume, resume.lastStep)}
                >
                  {t`Return to the cycle`}
                </MoveButton>
              </Td>
            </ResumeRowFrame>
          ))}
        </tbody>
      </Table>
      <LoadMore {...paging} />
    </Box>
  );
}
