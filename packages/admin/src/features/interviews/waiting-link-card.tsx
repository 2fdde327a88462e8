import { revokeSchedulingLink, type WaitingLink } from '@jazb/core/contract/self-scheduling';
import {
  Badge,
  Button,
  Card,
  ConfirmDialog,
  DescriptionList,
  Inline,
  Stack,
  Text,
  toast,
  useFormat,
} from '@jazb/ui';
import { plural } from '@lingui/core/macro';
import { useLingui } from '@lingui/react/macro';
import { Link2Off } from 'lucide-react';
import { type ReactElement, useState } from 'react';
import { call } from '../../shared';
import { revalidateInterviews } from './revalidate-interviews';
import { useWording } from './use-wording';

interface WaitingLinkCardProps {
  link: WaitingLink;
  canRevoke: boolean;
}

export function WaitingLinkCard({ link, canRevoke }: WaitingLinkCardProps): ReactElement {
  const { t } = useLingui();
  const format = useFormat();
  const wording = useWording();
  const [isRevoking, setIsRevoking] = useState(false);
  const { senderName: name, freeSlotCount: count } = link;
  const date = format.date(link.createdAt);
  const span = (from: string, to: string): string => t`${from} to ${to}`;

  async function revoke(): Promise<void> {
    toast.success((await call(revokeSchedulingLink, { id: link.id }, { quiet: true })).message);
    await revalidateInterviews();
  }

  return (
    <Card as="li" css={{ boxShadow: 'none', borderStyle: 'dashed', borderColor: '$borderStrong' }}>
      <Stack gap={3}>
        <Inline justify="between" align="start">
          <Stack gap={0}>
            <Text weight="bold">{t`Waiting for the candidate to pick`}</Text>
            <Text size="xs" tone="faint">{t`${name}, ${date}`}</Text>
          </Stack>
          <Badge dot tone={count > 0 ? 'info' : 'danger'}>
            {count > 0
              ? t`${plural(count, { one: '# free slot', other: '# free slots' })}`
              : t`No slot is left. Send a new link.`}
          </Badge>
        </Inline>
        <DescriptionList
          columns={1}
          items={[
            {
              label: t`Interviewers`,
              value: wording.names(link.interviewers.map((each) => each.name)),
            },
            {
              label: t`Days offered`,
              value: span(format.date(link.firstDay), format.date(link.lastDay)),
            },
            {
              label: t`Hours offered`,
              value: `${span(format.digits(link.opensAt), format.digits(link.closesAt))} (${wording.minutes(link.minutes)})`,
            },
          ]}
        />
        {canRevoke && (
          <Button
            size="sm"
            variant="dangerGhost"
            icon={<Link2Off />}
            css={{ alignSelf: 'start' }}
            onClick={() => setIsRevoking(true)}
          >
            {t`Stop the link`}
          </Button>
        )}
      </Stack>
      <ConfirmDialog
        danger
        open={isRevoking}
        title={t`Stop the link`}
        description={t`The candidate will no longer be able to pick a time on it.`}
        confirmLabel={t`Stop the link`}
        onConfirm={revoke}
        onClose={() => setIsRevoking(false)}
      />
    </Card>
  );
}
