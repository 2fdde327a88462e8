import type { ParsedInputOf } from '@jazb/core/contract';
import type * as api from '@jazb/core/contract/scores';
import { weightedScore } from '@jazb/core/domain';
import { msg } from '@lingui/core/macro';
import { and, eq } from 'drizzle-orm';
import type { MemberScope } from '../../platform/http/caller';
import type { Presentable } from '../../platform/http/route';
import { conflict, found } from '../../platform/refusal';
import { findOwned } from '../company/owned-records';
import { guestLinks, guestName } from '../guests/tables';
import { memberNames } from '../members/member-names';
import { findResume, findResumeToChange } from '../resumes/find-resume';
import { recordHistory } from '../resumes/history';
import { namedCards } from '../scoring-cards/named-cards';
import { scoringCards } from '../scoring-cards/tables';
import { scores } from './tables';
import { writeScore } from './write-score';

export async function listScores(
  scope: MemberScope,
  { id }: { id: number },
): Promise<{ data: Presentable<api.ResumeCard>[] }> {
  await findResume(scope, id);
  const nameOf = await memberNames(scope);
  const rows = await scope.db
    .select({ score: scores, guestName })
    .from(scores)
    .leftJoin(guestLinks, eq(guestLinks.id, scores.guestLinkId))
    .where(eq(scores.resumeId, id))
    .orderBy(scores.id);
  const given = rows.map(({ score, guestName: guest }) => ({
    ...score,
    reviewerName: score.reviewerId ? nameOf(score.reviewerId).name : guest,
    isByGuest: score.guestLinkId !== null,
    isMine: score.reviewerId === scope.member.id,
  }));

  const data = (await namedCards(scope)).flatMap((card) => {
    const all = given.filter(({ cardId }) => cardId === card.id);
    if (card.deletedAt && all.length === 0) return [];
    const shown = card.isBlind && !all.some(({ isMine }) => isMine) ? [] : all;
    const totals = shown.map(({ total }) => ({ weight: 1, score: total }));
    return {
      ...card,
      isDeleted: card.deletedAt !== null,
      scores: shown,
      hiddenCount: all.length - shown.length,
      average: shown.length > 0 ? weightedScore(totals) : null,
    };
  });
  return { data };
}

export async function saveScore(
  scope: MemberScope,
  { id, cardId, ...marks }: ParsedInputOf<typeof api.saveScore>,
): Promise<void> {
  await findResumeToChange(scope, id, 'canComment');
  const card = found(
    (await namedCards(scope)).find((each) => each.id === cardId && !each.deletedAt),
  );
  await writeScore(scope, { resumeId: id, card, reviewer: { reviewerId: scope.member.id } }, marks);
  await recordHistory(scope, [id], 'scored', { names: [card.name] });
}

export async function deleteScore(
  scope: MemberScope,
  { id, cardId }: ParsedInputOf<typeof api.deleteScore>,
): Promise<void> {
  await findResumeToChange(scope, id, 'canComment');
  const { isBlind } = await findOwned(scope, scoringCards, cardId);
  if (isBlind) {
    throw conflict(
      msg`You have seen your colleagues' scores on this card, so yours can be changed but not removed`,
    );
  }
  await scope.db
    .delete(scores)
    .where(
      and(
        eq(scores.resumeId, id),
        eq(scores.cardId, cardId),
        eq(scores.reviewerId, scope.member.id),
      ),
    );
}
