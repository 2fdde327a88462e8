import { msg } from '@lingui/core/macro';
import * as z from 'zod/mini';
import { longText, optional, recordId, text } from '../fields';
import { defineCatalogue } from './catalogue';
import { defineOperation } from './operation';
import { resumeRow } from './resume-shapes';
import { instantText, named } from './shapes';

const catalogue = defineCatalogue({
  noun: 'tracked link',
  path: '/api/v2/links',
  record: 'link',
  right: 'links.manage',
  input: {
    name: text(msg`Link name`),
    jobId: recordId('job', msg`Job`),
    description: optional(longText(msg`Description`)),
  },
  entry: z.extend(named, {
    job: z.omit(resumeRow.shape.job, { isPool: true }),
    description: z.nullable(z.string()),
    /** For the widget's `link` option. */
    code: z.string(),
    url: z.string(),
    /** Each visitor counts once. */
    visitCount: z.number(),
    applicationCount: z.number(),
    createdAt: instantText,
  }),
});

export const { create: createLink, remove: deleteLink } = catalogue;

export const listLinks = defineOperation({
  ...catalogue.list,
  summary: 'The identified links of the jobs that the caller has access to, with their results',
  access: catalogue.create.access,
});

export const updateLink = defineOperation({
  ...catalogue.update,
  summary: 'Rename or describe a link. Its job is part of its address, and does not change.',
  input: z.omit(catalogue.update.input, { jobId: true }),
});
