import { tehranToday } from '@jazb/core';
import {
  type AdAlert,
  deleteAdAlert,
  listAdAlerts,
  pauseAdAlert,
} from '@jazb/core/contract/ad-alerts';
import { queryOf } from '@jazb/core/contract/board-address';
import {
  alertChannels,
  alertIntervals,
  hostedBoards,
  optionText,
  ownBoard,
} from '@jazb/core/domain';
import {
  Badge,
  Button,
  Card,
  DeleteDialog,
  Heading,
  IconButton,
  Inline,
  Row,
  Stack,
  Switch,
  Text,
  useFormat,
} from '@jazb/ui';
import { call, ignoreApiError, revalidate } from '@jazb/ui/app';
import { useLingui } from '@lingui/react/macro';
import { Pencil, Search, Trash2 } from 'lucide-react';
import { type ReactElement, useState } from 'react';
import { Link } from 'react-router';
import { useFilterWords } from '../board';
import { type AlertChoices, AlertDialog } from './alert-dialog';

// The rest of the search is in the title.
const notInTitle = [
  'minSalary',
  'experienceYears',
  'degreeId',
  'genderId',
  'militaryServiceStatusId',
];

function Standing({ alert: { status, dueOn, lastSentAt } }: { alert: AdAlert }): ReactElement {
  const { t } = useLingui();
  const format = useFormat();
  const today = tehranToday();
  const next = format.dateWithWeekday(dueOn < today ? today : dueOn);
  const last = lastSentAt && format.date(lastSentAt);
  const texts = {
    active: t`Next check: ${next}`,
    paused: t`Paused. Nothing is sent until you turn it on.`,
    unsubscribed: t`You unsubscribed by a message's link. Turn it on to get ads again.`,
  };
  return (
    <Inline css={{ gap: '0 $4' }}>
      <Text size="sm" tone="muted">
        {texts[status]}
      </Text>
      {last && <Text size="sm" tone="muted">{t`Last sent: ${last}`}</Text>}
    </Inline>
  );
}

export function AlertCard({
  alert,
  choices,
}: {
  alert: AdAlert;
  choices: AlertChoices;
}): ReactElement {
  const { t, i18n } = useLingui();
  const { id, title, board, filter } = alert;
  const [dialog, setDialog] = useState<'edit' | 'delete'>();
  const [wanted, setWanted] = useState<boolean>();
  const close = (): void => setDialog(undefined);
  const words = useFilterWords(filter).filter(({ name }) => notInTitle.includes(name));
  const { path } = hostedBoards.find(({ slug }) => slug === board.slug) ?? ownBoard;
  const interval = optionText(alertIntervals, alert.intervalDays, i18n) ?? '';
  const channel = optionText(alertChannels, alert.channel, i18n) ?? '';

  async function turn(isOn: boolean): Promise<void> {
    setWanted(isOn);
    await call(pauseAdAlert, { id, isPaused: !isOn }).catch(ignoreApiError);
    await revalidate(listAdAlerts);
    setWanted(undefined);
  }

  return (
    <Card as="li">
      <Stack gap={2}>
        <Row justify="between" align="start" gap={3}>
          <Heading size="md">{title}</Heading>
          <Switch
            aria-label={t`Send “${title}”`}
            value={wanted ?? alert.status === 'active'}
            onChange={turn}
          />
        </Row>
        <Inline gap={1}>
          <Badge tone="accent">{t`${interval}, by ${channel}`}</Badge>
          {board.slug !== ownBoard.slug && (
            <Badge tone="info">
              <bdi>{board.name}</bdi>
            </Badge>
          )}
          {words.map(({ name, text }) => (
            <Badge key={name}>{text}</Badge>
          ))}
        </Inline>
        <Standing alert={alert} />
        <Inline gap={1}>
          <Button asChild size="sm" icon={<Search />}>
            <Link to={`${path}?${queryOf(filter)}`}>{t`See the ads`}</Link>
          </Button>
          <Button size="sm" variant="ghost" icon={<Pencil />} onClick={() => setDialog('edit')}>
            {t`Edit`}
          </Button>
          <IconButton
            size="sm"
            label={t`Delete`}
            icon={<Trash2 />}
            css={{ marginInlineStart: 'auto' }}
            onClick={() => setDialog('delete')}
          />
        </Inline>
      </Stack>
      {dialog === 'edit' && (
        <AlertDialog choices={choices} start={{ ...alert, board: board.slug }} onClose={close} />
      )}
      <DeleteDialog
        open={dialog === 'delete'}
        name={title}
        onClose={close}
        onConfirm={() =>
          call(deleteAdAlert, { id }, { quiet: true }).finally(() => revalidate(listAdAlerts))
        }
      />
    </Card>
  );
}
