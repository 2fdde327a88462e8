import { msg } from '@lingui/core/macro';
import * as z from 'zod/mini';
import { distinctBy, list, longText, optional, recordId, score } from '../fields';
import { Problem } from '../validation';
import { defineOperation } from './operation';
import { instantText, named, nothing } from './shapes';

const weighted = z.object({ competencyId: z.number(), name: z.string(), weight: z.number() });

/** A card as a reviewer fills it in. */
export const cardToFill = z.extend(named, {
  guide: z.nullable(z.string()),
  competencies: z.array(weighted),
});
export type CardToFill = z.output<typeof cardToFill>;

/** It keeps the names and weights that it was given under, whatever becomes of the card. */
export const givenScore = z.object({
  total: z.number(),
  items: z.array(z.extend(weighted, { score: z.number() })),
  description: z.nullable(z.string()),
  at: instantText,
});
export type GivenScore = z.output<typeof givenScore>;

export const scoreInput = {
  /** One for each competency that was assessed. The others do not count. */
  items: list(z.object({ competencyId: recordId('competency'), score: score() }), {
    max: 30,
    whenEmpty: new Problem(msg`Score at least one competency`),
  }).check(distinctBy(({ competencyId }) => competencyId, 'competencyId')),
  description: optional(longText(msg`Description`)),
};

const resumeCard = z.extend(cardToFill, {
  isBlind: z.boolean(),
  isDeleted: z.boolean(),
  /** Colleagues' scores that are withheld until the caller has given theirs. */
  hiddenCount: z.number(),
  average: z.nullable(z.number()),
  scores: z.array(
    z.extend(givenScore, {
      id: z.number(),
      reviewerName: z.string(),
      isByGuest: z.boolean(),
      isMine: z.boolean(),
    }),
  ),
});
export type ResumeCard = z.output<typeof resumeCard>;

export const listScores = defineOperation({
  summary: 'Every scoring card, with the scores that this resume has been given on it',
  method: 'GET',
  path: '/api/v2/resumes/{id}/scores',
  access: { caller: 'employer', right: 'resumes.view' },
  input: z.object({ id: recordId('resume') }),
  output: z.object({ data: z.array(resumeCard) }),
});

const ownScore = {
  path: '/api/v2/resumes/{id}/scores/{cardId}',
  access: { caller: 'employer', right: 'resumes.comment' },
  output: nothing,
  successCode: 204,
} as const;
const ids = { id: recordId('resume'), cardId: recordId('scoringCard') };

export const saveScore = defineOperation({
  ...ownScore,
  summary:
    "Give or replace the caller's score on a card. Its total is the weighted mean, out of 20.",
  method: 'PUT',
  input: z.object({ ...ids, ...scoreInput }),
  successMessage: msg`Your score has been saved`,
});

export const deleteScore = defineOperation({
  ...ownScore,
  summary: "Take back the caller's score, unless the card is one that hides colleagues' scores",
  method: 'DELETE',
  input: z.object(ids),
  successMessage: msg`Deleted`,
});
