import type { InputOf } from '@jazb/core/contract';
import { previewInterviewMessages } from '@jazb/core/contract/interviews';
import { TextLink } from '@jazb/ui';
import { useLingui } from '@lingui/react/macro';
import type { ReactNode } from 'react';
import { useFormContext } from 'react-hook-form';
import { Link } from 'react-router';
import { useCan } from '../../../shared';
import { SendingSummary, usePreview } from '../../messages';

type Telling = InputOf<typeof previewInterviewMessages>;

/** What the candidates will read and what it costs, by the surrounding form's channel and reason. */
export function CandidateMessage(props: Pick<Telling, 'type' | 'interviews'>): ReactNode {
  const { t } = useLingui();
  const [channel, reason] = useFormContext<Telling>().watch(['channel', 'reason']);
  const preview = usePreview(previewInterviewMessages, { ...props, channel, reason });
  const canReword = useCan('patterns.manage');

  return (
    <SendingSummary
      preview={preview}
      whenShort={t`Charge it, or send an email instead.`}
      action={
        canReword && (
          <TextLink asChild>
            <Link to="/setting/message-pattern" target="_blank">{t`Use your own wording`}</Link>
          </TextLink>
        )
      }
    />
  );
}
