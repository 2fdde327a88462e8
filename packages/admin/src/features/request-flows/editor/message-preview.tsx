import { countSmsParts, formatNumber } from '@jazb/core';
import type { FlowStep } from '@jazb/core/contract/request-flows';
import { callToReview } from '@jazb/core/domain';
import { defaultLocale, translators } from '@jazb/core/i18n';
import { Stack, Text } from '@jazb/ui';
import { msg, plural } from '@lingui/core/macro';
import { useLingui } from '@lingui/react/macro';
import type { ReactElement } from 'react';
import { useProfile } from '../../../shared';
import { withRequestLink } from '../../message-patterns';
import { MessageBubble } from '../../messages';

interface MessagePreviewProps {
  step: FlowStep;
  /** Null for the standard text. */
  pattern: string | null;
}

/** Mail and SMS go out in the default language, whichever one the screen is in. */
function sampleMessage({ step, pattern }: MessagePreviewProps, requester: string): string {
  const i18n = translators[defaultLocale];
  const title = i18n._(msg`Sales specialist`);
  const headcount = formatNumber(2, defaultLocale);
  return callToReview(pattern, { title, requester, headcount, step: step.name }, i18n);
}

export function MessagePreview(props: MessagePreviewProps): ReactElement {
  const { t } = useLingui();
  const { user } = useProfile();
  const text = withRequestLink(sampleMessage(props, `${user.firstName} ${user.lastName}`));
  const parts = countSmsParts(text);
  const label = t`Preview with a sample request`;
  return (
    <Stack as="figure" gap={1} aria-label={label}>
      <Text as="figcaption" size="sm" weight="medium">
        {label}
      </Text>
      <div lang={defaultLocale}>
        <MessageBubble text={text} />
      </div>
      {props.step.channels.includes('sms') && (
        <Text size="sm" tone="muted">
          {t`${plural(parts, { one: 'About # SMS part, with the link', other: 'About # SMS parts, with the link' })}`}
        </Text>
      )}
    </Stack>
  );
}
