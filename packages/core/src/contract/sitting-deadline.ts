import { msg } from '@lingui/core/macro';
import { wholeNumber } from '../fields';

export const longestDeadlineDays = 60;

/** Counted from today. The test stays open to the end of that Tehran day. */
export const deadlineDays = wholeNumber(msg`Deadline in days`, {
  min: 1,
  max: longestDeadlineDays,
});
