import { msg } from '@lingui/core/macro';
import * as z from 'zod/mini';
import {
  distinctBy,
  field,
  flag,
  list,
  longText,
  numeric,
  optional,
  recordId,
  text,
} from '../fields';
import { checkCompetencyWeight, Problem } from '../validation';
import { defineCatalogue } from './catalogue';
import { named } from './shapes';

const weighted = z.object({
  competencyId: recordId('competency', msg`Competency`),
  weight: field(numeric(), (weight) => checkCompetencyWeight(weight ?? ''), { example: 1 }),
});

export const {
  list: listScoringCards,
  create: createScoringCard,
  update: updateScoringCard,
  remove: deleteScoringCard,
} = defineCatalogue({
  noun: 'scoring card',
  path: '/api/v2/scoring-cards',
  record: 'scoringCard',
  right: 'catalogues.manage',
  input: {
    name: text(msg`Scoring card name`),
    description: optional(longText(msg`Description`)),
    guide: optional(longText(msg`Scoring guide`)),
    /** Hides colleagues' scores from a member until they have given their own. */
    isBlind: z._default(flag(), false),
    competencies: list(weighted, {
      max: 30,
      whenEmpty: new Problem(msg`Add at least one competency`),
    }).check(distinctBy(({ competencyId }) => competencyId, 'competencyId')),
  },
  entry: z.extend(named, {
    description: z.nullable(z.string()),
    guide: z.nullable(z.string()),
    isBlind: z.boolean(),
    /** A competency that has since been deleted stays on the card, with its name. */
    competencies: z.array(
      z.object({ competencyId: z.number(), name: z.string(), weight: z.number() }),
    ),
  }),
});
