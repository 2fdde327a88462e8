import { msg } from '@lingui/core/macro';
import * as z from 'zod/mini';
import { flag, optional, secret, sharedId, text, wholeNumber } from '../fields';
import { defineOperation } from './operation';
import { widgetRoutes } from './widget-routes';

const clientText = optional(text(msg`Browser details`, { max: 1000 }));
const clientSize = optional(wholeNumber(msg`Browser details`));

export const recordVisit = defineOperation({
  summary:
    'Record a visit to a job. `parameter` is the visitor id: send it as `visitorId` from then ' +
    'on, and the visitor counts once for each job and source. The browser and system are read ' +
    'from the user agent when they are not given.',
  ...widgetRoutes.recordVisit,
  access: { caller: 'widget' },
  input: z.object({
    jobId: optional(sharedId()),
    link: optional(text(msg`Link`)),
    publisher: optional(text(msg`Publisher`)),
    visitorId: optional(secret(msg`Id`)),
    screenSize: clientText,
    width: clientSize,
    height: clientSize,
    browser: clientText,
    browserVersion: clientText,
    mobile: optional(flag()),
    os: clientText,
    osVersion: clientText,
    cookies: optional(flag()),
    userAgent: clientText,
  }),
  output: z.object({ parameter: z.string() }),
});
