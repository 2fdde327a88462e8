import { msg } from '@lingui/core/macro';
import * as z from 'zod/mini';
import { longText, optional, text } from '../fields';
import { defineCatalogue } from './catalogue';
import { named } from './shapes';

export const {
  list: listCompetencies,
  create: createCompetency,
  update: updateCompetency,
  remove: deleteCompetency,
} = defineCatalogue({
  noun: 'competency',
  path: '/api/v2/competencies',
  record: 'competency',
  right: 'catalogues.manage',
  input: { name: text(msg`Competency name`), description: optional(longText(msg`Description`)) },
  entry: z.extend(named, { description: z.nullable(z.string()) }),
});
