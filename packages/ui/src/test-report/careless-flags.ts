import type { CarelessFlag } from '@jazb/core/domain';
import type { MessageDescriptor } from '@lingui/core';
import { msg } from '@lingui/core/macro';

export const carelessFlags: Record<CarelessFlag, Record<'name' | 'meaning', MessageDescriptor>> = {
  tooFast: {
    name: msg`Very fast`,
    meaning: msg`The answers came faster than the questions can be read with care.`,
  },
  sameAnswer: {
    name: msg`Repeated answers`,
    meaning: msg`The same option was chosen many times in a row.`,
  },
  inconsistent: {
    name: msg`Inconsistent`,
    meaning: msg`Questions that ask much the same thing got answers that do not agree.`,
  },
};
