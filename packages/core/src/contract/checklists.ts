import { msg } from '@lingui/core/macro';
import * as z from 'zod/mini';
import { stepKinds } from '../domain/hiring';
import { distinctBy, list, option, optional, text } from '../fields';
import { Problem } from '../validation';
import { defineCatalogue } from './catalogue';
import { idsOf, named } from './shapes';

export const {
  list: listChecklists,
  create: createChecklist,
  update: updateChecklist,
  remove: deleteChecklist,
} = defineCatalogue({
  noun: 'checklist',
  path: '/api/v2/checklists',
  record: 'checklist',
  right: 'catalogues.manage',
  input: {
    name: text(msg`Checklist name`),
    /** A kind, since each job has steps of its own. Null is any step. */
    stepKind: optional(option(msg`Step`, stepKinds)),
    items: list(z.object({ text: text(msg`Checklist item`) }), {
      max: 50,
      whenEmpty: new Problem(msg`Add at least one item`),
    }).check(distinctBy((item) => item.text, 'text')),
  },
  entry: z.extend(named, {
    stepKind: z.nullable(idsOf(stepKinds)),
    items: z.array(z.object({ text: z.string() })),
  }),
});
