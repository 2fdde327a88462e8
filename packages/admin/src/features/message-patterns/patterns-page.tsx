import {
  deleteMessagePattern,
  listMessagePatterns,
  type MessagePattern,
} from '@jazb/core/contract/message-patterns';
import { isInterviewPattern, optionText, patternChannels, patternTypes } from '@jazb/core/domain';
import { Badge, Callout, Stack, Text } from '@jazb/ui';
import { useLingui } from '@lingui/react/macro';
import { MessagesSquare } from 'lucide-react';
import type { ReactElement } from 'react';
import { useOperation } from '../../shared';
import { CataloguePage } from '../../shared/catalogue';
import { WalletBalance, WalletNotice } from '../messages';
import { PatternDialog } from './pattern-dialog';
import { ReplyAddress } from './reply-address';
import { useSample } from './use-sample';

export function PatternsPage(): ReactElement {
  const { t, i18n } = useLingui();
  const query = useOperation(listMessagePatterns, {});
  const sample = useSample();
  const nameAndText = ({ name, text }: MessagePattern): ReactElement => (
    <Stack gap={0}>
      <Text weight="medium">{name}</Text>
      <Text size="xs" tone="muted" dir="auto">
        {sample.fill(text)}
      </Text>
    </Stack>
  );
  function channelOf({ type, channel }: MessagePattern): string | null {
    if (type === 'request') return t`Chosen with the step`;
    return isInterviewPattern(type)
      ? t`Chosen with the interview`
      : optionText(patternChannels, channel, i18n);
  }

  return (
    <CataloguePage
      title={t`Message patterns`}
      description={<WalletBalance />}
      query={query}
      addLabel={t`New pattern`}
      empty={{
        icon: <MessagesSquare />,
        title: t`No patterns yet`,
        description: t`Write what you often tell candidates once, and send it in one press.`,
      }}
      columns={[
        { header: t`Message pattern`, cell: nameAndText, wrap: true },
        {
          header: t`Type`,
          cell: ({ type }) => (
            <Badge tone={type === 'welcome' ? 'accent' : 'neutral'}>
              {optionText(patternTypes, type, i18n)}
            </Badge>
          ),
          hideBelow: 'sm',
        },
        {
          header: t`Channel`,
          cell: channelOf,
          hideBelow: 'lg',
        },
      ]}
      editor={PatternDialog}
      remover={deleteMessagePattern}
      deleteNote={({ type }) =>
        type === 'request'
          ? t`The steps that use it go back to the standard text.`
          : t`Messages that are already scheduled will still be sent.`
      }
    >
      <WalletNotice />
      <ReplyAddress />
      {query.data?.data.every(({ type }) => type !== 'welcome') && (
        <Callout tone="info">
          {t`With no welcome pattern, applicants get only a short email. Add one to greet them in your own words, with a link to follow or withdraw their application.`}
        </Callout>
      )}
    </CataloguePage>
  );
}
