import { countSmsParts, formatNumber } from '@jazb/core';
import type { FlowStep } from '@jazb/core/contract/request-flows';
import { callToReview } from '@jazb/core/domain';
import { defaultLocale, translators } from '@jazb/core/i18n';
import { Ltr, Stack, styled, Text } from '@jazb/ui';
import { msg, plural } from '@lingui/core/macro';
import { useLingui } from '@lingui/react/macro';
import type { ReactElement } from 'react';
import { useProfile } from '../../../shared';

const Bubble = styled('div', {
  padding: '$2 $3',
  borderRadius: '$lg',
  backgroundColor: '$subtle',
  fontSize: '$sm',
});

/** Mail and SMS go out in the default language, whichever one the screen is in. */
function sampleMessage({ name, messagePattern }: FlowStep, requester: string): string {
  const i18n = translators[defaultLocale];
  const title = i18n._(msg`Sales specialist`);
  const headcount = formatNumber(2, defaultLocale);
  return callToReview(
    messagePattern?.trim() ?? null,
    { title, requester, headcount, step: name },
    i18n,
  );
}

export function MessagePreview({ step }: { step: FlowStep }): ReactElement {
  const { t } = useLingui();
  const { user } = useProfile();
  const text = sampleMessage(step, `${user.firstName} ${user.lastName}`);
  const link = `${window.location.origin}/recruitment-requests/show?requestId=123`;
  const parts = countSmsParts(`${text}\n${link}`);
  const label = t`Preview with a sample request`;
  return (
    <Stack as="figure" gap={1} aria-label={label}>
      <Text as="figcaption" size="sm" weight="medium">
        {label}
      </Text>
      <Bubble>
        <Text multiline>{text}</Text>
        <Text as="div" size="xs" tone="muted" dir="ltr">
          <Ltr>{link}</Ltr>
        </Text>
      </Bubble>
      {step.channels.includes('sms') && (
        <Text size="sm" tone="muted">
          {t`${plural(parts, { one: 'About # SMS part, with the link', other: 'About # SMS parts, with the link' })}`}
        </Text>
      )}
    </Stack>
  );
}
