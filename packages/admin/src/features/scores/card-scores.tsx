import type { Resume } from '@jazb/core/contract/resumes';
import { deleteScore, listScores, type ResumeCard, saveScore } from '@jazb/core/contract/scores';
import { Button, Callout, Card, DeleteDialog, Heading, Row, Stack, toast } from '@jazb/ui';
import { plural } from '@lingui/core/macro';
import { useLingui } from '@lingui/react/macro';
import { EyeOff, Pencil, Star } from 'lucide-react';
import { type ReactElement, useState } from 'react';
import { call, useProfile } from '../../shared';
import { hasDraft, revalidateResumes } from '../../shared/review';
import { ReviewerScore } from './reviewer-score';
import { ScoreFigure } from './score-figure';
import { ScoreForm } from './score-form';

export function CardScores({ card, resume }: { card: ResumeCard; resume: Resume }): ReactElement {
  const { t } = useLingui();
  const draftName = `score.${useProfile().user.userId}.${resume.id}.${card.id}`;
  const [mode, setMode] = useState<'scoring' | 'deleting' | false>(
    hasDraft(draftName) && 'scoring',
  );
  const ids = { id: resume.id, cardId: card.id };
  const mine = card.scores.find(({ isMine }) => isMine);
  const canScore = resume.permissions.canComment && !card.isDeleted;
  const isScoring = canScore && mode === 'scoring';
  const { hiddenCount } = card;

  async function remove(): Promise<void> {
    await call(deleteScore, ids, { quiet: true });
    await revalidateResumes(listScores);
  }

  return (
    <Card as="section" aria-label={card.name} css={{ boxShadow: 'none' }}>
      <Stack gap={3}>
        <Row justify="between">
          <Heading as="h3" size="md">
            <bdi>{card.name}</bdi>
          </Heading>
          {card.average !== null && <ScoreFigure large score={card.average} />}
        </Row>
        {hiddenCount > 0 && (
          <Callout tone="neutral" icon={<EyeOff />}>
            {t`${plural(hiddenCount, { one: '# score is', other: '# scores are' })} hidden until you have given yours.`}
          </Callout>
        )}
        {isScoring && (
          <ScoreForm
            card={card}
            given={mine}
            draftName={draftName}
            onCancel={() => setMode(false)}
            onSave={async (marks, send) => {
              toast.success((await send(saveScore, { ...ids, ...marks })).message);
              await revalidateResumes(listScores);
              setMode(false);
            }}
          />
        )}
        {card.scores.length > 0 && (
          <Stack as="ul" gap={3}>
            {card.scores.map((score) => (
              <ReviewerScore key={score.id} score={score} />
            ))}
          </Stack>
        )}
        {canScore && !isScoring && (
          <Row>
            <Button
              size="sm"
              variant={mine ? 'secondary' : 'soft'}
              icon={mine ? <Pencil /> : <Star />}
              onClick={() => setMode('scoring')}
            >
              {mine ? t`Change my score` : t`Give a score`}
            </Button>
            {mine && !card.isBlind && (
              <Button
                size="sm"
                variant="dangerGhost"
                onClick={() => setMode('deleting')}
              >{t`Remove my score`}</Button>
            )}
          </Row>
        )}
      </Stack>
      <DeleteDialog
        open={mode === 'deleting'}
        title={t`Remove your score?`}
        onConfirm={remove}
        onClose={() => setMode(false)}
      />
    </Card>
  );
}
