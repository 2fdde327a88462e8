import type { BuiltInTest } from '@jazb/core/domain';
import type { I18n, MessageDescriptor } from '@lingui/core';
import { msg } from '@lingui/core/macro';

const bigFive = [
  msg`This is not the official NEO. It uses public-domain IPIP questions on the same five traits.`,
  msg`The translation has not been validated in Persian, and the norms are not Iranian: they come from English-speaking internet volunteers aged 21 to 40, not from job applicants.`,
];
const original = msg`The questions have not been validated, in Persian or any other language, and there are no Iranian norms.`;
const selfDescribed = msg`It shows how a person describes themselves. No result is good or bad.`;

const limitsByKind: Record<BuiltInTest['kind'], MessageDescriptor[]> = {
  bigFiveShort: [
    ...bigFive,
    selfDescribed,
    msg`The short form's percentiles cannot be compared with the long form's.`,
  ],
  bigFiveLong: [...bigFive, selfDescribed],
  matrices: [
    msg`This is not the official Raven test, and its score is not an IQ.`,
    original,
    msg`It was taken without supervision. Everyone gets different figures, built on the same rules.`,
  ],
  typeIndicator: [
    msg`This is not the official MBTI.`,
    original,
    msg`A type describes preferences, not ability, and may change on a second try. It cannot rank people.`,
  ],
  workStyle: [
    msg`This is not the official DISC.`,
    original,
    msg`The four scores always add up to zero. They compare a person's styles with each other, and cannot rank people.`,
  ],
};

/** What a reader must know before relying on a result. */
export function limitsOf({ kind }: BuiltInTest, i18n: I18n): string[] {
  const always = msg`This is no diagnosis, and must never be the sole ground for a decision.`;
  return [...limitsByKind[kind], always].map((limit) => i18n._(limit));
}
