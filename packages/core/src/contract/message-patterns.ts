import { msg } from '@lingui/core/macro';
import * as z from 'zod/mini';
import {
  isInterviewPattern,
  longestSmsPattern,
  ownVariablesOf,
  type PatternChannel,
  type PatternType,
  patternChannels,
  patternTypes,
} from '../domain/messages';
import { variablesOf } from '../domain/pattern-variables';
import { hasStrayBrace, variablesIn } from '../domain/patterns';
import { longText, option, optional, report, text } from '../fields';
import { checkTestLinkPattern, Problem } from '../validation';
import { defineCatalogue } from './catalogue';
import { idsOf, named } from './shapes';

export interface Wording {
  channel: PatternChannel;
  /** For mail. Without one, the company and the job are named. */
  subject: string | null;
  text: string;
}

export const wordingInput = {
  channel: option(msg`Channel`, patternChannels),
  subject: optional(text(msg`Subject`, { max: 150 })),
  text: longText(msg`Message text`),
};

export function wordingIsSound(
  payload: z.core.ParsePayload<Wording & { type?: PatternType }>,
): void {
  const { type, channel, text: body } = payload.value;
  const known = variablesOf(type);
  for (const key of ['subject', 'text'] as const) {
    const words = payload.value[key] ?? '';
    const unknown = variablesIn(words).find((used) => !known.some(({ id }) => id === used));
    const name = `\u2066{${unknown}}\u2069`;
    if (unknown)
      report(
        payload,
        new Problem(msg`This message has no variable ${name}. Pick one from the list.`),
        [key],
      );
    else if (hasStrayBrace(words)) {
      report(payload, new Problem(msg`A variable has a missing or an extra brace`), [key]);
    }
  }
  const lack = type === 'test' && checkTestLinkPattern(body);
  if (lack) report(payload, lack, ['text']);
  if (
    isInterviewPattern(type) &&
    ownVariablesOf(type).some(({ id }) => !variablesIn(body).includes(id))
  ) {
    report(payload, new Problem(msg`The pattern must contain the interview time`), ['text']);
  }
  // Their channel is chosen elsewhere, so they may always be an SMS.
  const mayBeSms = channel !== 'email' || isInterviewPattern(type) || type === 'request';
  if (mayBeSms && body.length > longestSmsPattern) {
    report(payload, new Problem(msg`An SMS may have at most 700 characters`), ['text']);
  }
}

export const messagePattern = z.extend(named, {
  type: idsOf(patternTypes),
  channel: idsOf(patternChannels),
  subject: z.nullable(z.string()),
  text: z.string(),
});
export type MessagePattern = z.output<typeof messagePattern>;

const { list, create, update, remove } = defineCatalogue({
  noun: 'message pattern',
  path: '/api/v2/message-patterns',
  record: 'messagePattern',
  right: 'patterns.manage',
  input: {
    name: text(msg`Pattern name`),
    type: option(msg`Type`, patternTypes),
    ...wordingInput,
  },
  entry: messagePattern,
});

export const listMessagePatterns = list;
export const createMessagePattern = { ...create, input: create.input.check(wordingIsSound) };
export const updateMessagePattern = { ...update, input: update.input.check(wordingIsSound) };
export const deleteMessagePattern = remove;
