import { msg } from '@lingui/core/macro';
import * as z from 'zod/mini';
import { tagColours } from '../domain/hiring';
import { text } from '../fields';
import { defineCatalogue } from './catalogue';
import { named } from './shapes';

export { tagColours };
export type TagColour = (typeof tagColours)[number];

const colour = z.enum(tagColours);

export const {
  list: listTags,
  create: createTag,
  update: updateTag,
  remove: deleteTag,
} = defineCatalogue({
  noun: 'tag',
  path: '/api/v2/tags',
  record: 'tag',
  right: 'catalogues.manage',
  input: { name: text(msg`Tag name`, { max: 40 }), colour },
  entry: z.extend(named, { colour }),
});
