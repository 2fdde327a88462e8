import { getMessaging } from '@jazb/core/contract/messages';
import { chooseNoticeChannels, listNoticeChoices } from '@jazb/core/contract/notifications';
import type { OutputOf } from '@jazb/core/contract/operation';
import { type NoticeChannel, noticeChannels, translateOptions } from '@jazb/core/domain';
import { Card, Checkbox, styled, Text, toggled } from '@jazb/ui';
import { useLingui } from '@lingui/react/macro';
import { type ReactElement, type ReactNode, useRef, useState } from 'react';
import { call, ignoreApiError, Loaded, Page, useOperation, useProfile } from '../../shared';
import { eventGroups, groupOf } from './event-groups';

type Choice = OutputOf<typeof listNoticeChoices>['data'][number];

const Grid = styled('table', {
  width: '100%',
  borderCollapse: 'collapse',
  '& th, & td': { padding: '$2', fontSize: '$sm', fontWeight: '$regular' },
  '& thead th': { width: 56, color: '$textMuted', '@sm': { width: 112 } },
  '& tr > :first-child': { width: 'auto', paddingInlineStart: '$4', textAlign: 'start' },
  '& tbody tr': { borderBlockStart: '1px solid $border' },
  '& td > *': { display: 'flex', justifyContent: 'center' },
});

function ChoiceRow({ choice, usable }: { choice: Choice; usable: NoticeChannel[] }): ReactElement {
  const { t, i18n } = useLingui();
  const { event, text } = choice;
  const [channels, setChannels] = useState(choice.channels);
  const saved = useRef({ channels, done: Promise.resolve() });

  /** Saves go out in order, and a failure puts back what the server has. */
  function choose(chosen: NoticeChannel[]): void {
    setChannels(chosen);
    saved.current.done = saved.current.done.then(async () => {
      try {
        await call(chooseNoticeChannels, { event, channels: chosen });
        saved.current.channels = chosen;
      } catch (error) {
        setChannels(saved.current.channels);
        ignoreApiError(error);
      }
    });
  }

  return (
    <tr>
      <th scope="row">{text}</th>
      {translateOptions(noticeChannels, i18n).map(({ id, text: channel }) => (
        <td key={id}>
          <div>
            <Checkbox
              aria-label={t`${channel}: ${text}`}
              disabled={!usable.includes(id)}
              value={usable.includes(id) && channels.includes(id)}
              onChange={() => choose(toggled(channels, id))}
            />
          </div>
        </td>
      ))}
    </tr>
  );
}

interface ChoiceGroupProps {
  title: string;
  choices: Choice[];
  usable: NoticeChannel[];
}

function ChoiceGroup({ title, choices, usable }: ChoiceGroupProps): ReactNode {
  const { i18n } = useLingui();
  if (choices.length === 0) return null;
  return (
    <Card padding="none">
      <Grid aria-label={title}>
        <thead>
          <tr>
            <th scope="col">
              <Text size="md" weight="bold" tone="default">
                {title}
              </Text>
            </th>
            {translateOptions(noticeChannels, i18n).map(({ id, text }) => (
              <th key={id} scope="col">
                {text}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {choices.map((choice) => (
            <ChoiceRow key={choice.event} choice={choice} usable={usable} />
          ))}
        </tbody>
      </Grid>
    </Card>
  );
}

export function ChoicesPage(): ReactElement {
  const { t, i18n } = useLingui();
  const { user } = useProfile();
  const messaging = useOperation(getMessaging, {}).data;
  const obstacles: Record<NoticeChannel, string | false> = {
    inApp: false,
    email: user.email
      ? messaging?.hasEmail === false && t`Email is not set up on this server.`
      : t`Add an email address to your account to be told by email.`,
    sms: user.mobile
      ? messaging?.hasSms === false && t`SMS is not set up on this server.`
      : t`Add a mobile number to your account to be told by SMS.`,
  };
  const usable = noticeChannels.map(({ id }) => id).filter((id) => !obstacles[id]);
  const notes = [
    ...Object.values(obstacles),
    usable.includes('sms') && messaging?.wallet && t`The company's wallet pays for each SMS.`,
  ];

  return (
    <Page
      layout="narrow"
      title={t`Notifications`}
      description={t`Choose how you are told of each event. Changes are saved as you make them.`}
    >
      <Loaded query={useOperation(listNoticeChoices, {}, { fresh: true })}>
        {({ data }) =>
          translateOptions(eventGroups, i18n).map(({ id, text }) => (
            <ChoiceGroup
              key={id}
              title={text}
              choices={data.filter(({ event }) => groupOf[event] === id)}
              usable={usable}
            />
          ))
        }
      </Loaded>
      <Text size="sm" tone="muted">
        {notes.filter(Boolean).join(' ')}
      </Text>
    </Page>
  );
}
