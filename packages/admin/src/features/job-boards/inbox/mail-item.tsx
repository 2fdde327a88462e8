import type { BoardMailRow } from '@jazb/core/contract/board-inbox';
import { Checkbox, Inline, Stack, styled, Text, useFormat } from '@jazb/ui';
import { useLingui } from '@lingui/react/macro';
import type { ReactElement } from 'react';
import { BoardLogo } from '../board-logo';
import { RowItem } from '../rows';
import { ReasonBadge } from './reason';

const Opener = styled('button', {
  minWidth: 0,
  maxWidth: '100%',
  padding: 0,
  border: 0,
  background: 'none',
  color: 'inherit',
  font: 'inherit',
  cursor: 'pointer',
  '&::after': { content: '""', position: 'absolute', inset: 0 },
  '&:focus-visible': { outline: 'none' },
  '&:focus-visible::after': { outline: '2px solid $focus', outlineOffset: -2 },
});

export function useMailTitle(): (mail: BoardMailRow) => string {
  const { t } = useLingui();
  return ({ firstName, lastName, subject }) =>
    firstName ? `${firstName} ${lastName}` : subject || t`No subject`;
}

interface MailItemProps {
  mail: BoardMailRow;
  isChosen: boolean;
  onChoose: () => void;
  onOpen: () => void;
}

export function MailItem({ mail, isChosen, onChoose, onOpen }: MailItemProps): ReactElement {
  const { t } = useLingui();
  const format = useFormat();
  const name = useMailTitle()(mail);
  const { jobBoard, ad, subject, receivedAt, reason } = mail;
  const about = ad?.title ?? (name !== subject && subject);
  return (
    <RowItem
      css={{
        backgroundColor: isChosen ? '$accentSoft' : undefined,
        '&:hover': isChosen ? {} : { backgroundColor: '$canvas' },
      }}
    >
      <Stack css={{ position: 'relative', zIndex: 1, flex: 'none' }}>
        <Checkbox aria-label={t`Select ${name}`} value={isChosen} onChange={onChoose} />
      </Stack>
      <BoardLogo board={jobBoard} />
      <Inline grow justify="between" css={{ rowGap: '$1' }}>
        <Stack gap={0} align="start" css={{ flex: '1 1 220px' }}>
          <Opener type="button" onClick={onOpen}>
            <Text truncate weight="medium">
              <bdi>{name}</bdi>
            </Text>
          </Opener>
          <Text truncate size="sm" tone="muted" css={{ maxWidth: '100%' }}>
            {jobBoard.name}
            {about && (
              <>
                {' '}
                – <bdi>{about}</bdi>
              </>
            )}
          </Text>
        </Stack>
        <Inline gap={3}>
          <ReasonBadge reason={reason} />
          <Text
            size="xs"
            tone="muted"
            align="end"
            title={format.dateTime(receivedAt)}
            css={{ '@sm': { minWidth: 80 } }}
          >
            {format.relativeTime(receivedAt)}
          </Text>
        </Inline>
      </Inline>
    </RowItem>
  );
}
