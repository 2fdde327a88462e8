import { type GuestLink, listGuestLinks, revokeGuestLink } from '@jazb/core/contract/guests';
import { Badge, Button, ConfirmDialog, Heading, Row, Stack, Text, useFormat } from '@jazb/ui';
import { useLingui } from '@lingui/react/macro';
import { type ReactElement, type ReactNode, useState } from 'react';
import { call, useOperation } from '../../shared';
import { revalidateResumes } from '../../shared/review';

function SentLink({ link }: { link: GuestLink }): ReactElement {
  const { t } = useLingui();
  const format = useFormat();
  const [isRevoking, setIsRevoking] = useState(false);
  const name =
    link.name ?? (link.username.includes('@') ? link.username : format.digits(link.username));
  const date = format.dateTime(link.expiresAt);

  async function revoke(): Promise<void> {
    await call(revokeGuestLink, { id: link.id }, { quiet: true });
    await revalidateResumes(listGuestLinks);
  }

  return (
    <Row as="li">
      <Stack grow gap={0}>
        <Text truncate>
          <bdi>{name}</bdi>
        </Text>
        {link.state === 'active' && (
          <Text size="xs" tone="faint">
            {link.openedAt
              ? t`Opened. Valid until ${date}`
              : t`Not opened yet. Valid until ${date}`}
          </Text>
        )}
      </Stack>
      {link.state === 'active' ? (
        <Button
          size="sm"
          variant="dangerGhost"
          onClick={() => setIsRevoking(true)}
        >{t`Revoke`}</Button>
      ) : (
        <Badge>{link.state === 'expired' ? t`Expired` : t`Revoked`}</Badge>
      )}
      <ConfirmDialog
        danger
        open={isRevoking}
        title={t`Revoke the link of ${name}?`}
        description={t`It stops working at once. Their score and comments stay.`}
        confirmLabel={t`Revoke`}
        onConfirm={revoke}
        onClose={() => setIsRevoking(false)}
      />
    </Row>
  );
}

export function GuestLinks({ resumeId }: { resumeId: number }): ReactNode {
  const { t } = useLingui();
  const links = useOperation(listGuestLinks, { id: resumeId }).data?.data ?? [];
  return (
    links.length > 0 && (
      <Stack gap={2} css={{ paddingBlockStart: '$3', borderBlockStart: '1px solid $border' }}>
        <Heading as="h3" size="sm">{t`Links already sent`}</Heading>
        <Stack as="ul" gap={2}>
          {links.map((link) => (
            <SentLink key={link.id} link={link} />
          ))}
        </Stack>
      </Stack>
    )
  );
}
