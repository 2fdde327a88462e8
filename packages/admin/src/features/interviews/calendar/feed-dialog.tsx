import {
  createCalendarFeed,
  getCalendarFeed,
  revokeCalendarFeed,
} from '@jazb/core/contract/interviews';
import { Button, Callout, ConfirmDialog, Dialog, Stack, Text, toast, useFormat } from '@jazb/ui';
import { useLingui } from '@lingui/react/macro';
import { type ReactElement, useState } from 'react';
import { call, ignoreApiError, Loaded, useOperation } from '../../../shared';
import { ShownOnce } from '../forms/shown-once';

export function FeedDialog({ onClose }: { onClose: () => void }): ReactElement {
  const { t } = useLingui();
  const format = useFormat();
  const query = useOperation(getCalendarFeed, {});
  const [url, setUrl] = useState<string>();
  const [isRevoking, setIsRevoking] = useState(false);
  const [isCreating, setIsCreating] = useState(false);
  const date = query.data?.createdAt && format.date(query.data.createdAt);

  async function create(): Promise<void> {
    setIsCreating(true);
    await call(createCalendarFeed, {}).then((feed) => setUrl(feed.url), ignoreApiError);
    await query.mutate();
    setIsCreating(false);
  }

  async function revoke(): Promise<void> {
    toast.success((await call(revokeCalendarFeed, {}, { quiet: true })).message);
    setUrl(undefined);
    await query.mutate();
  }

  const buttons = date ? (
    <>
      <Button variant="dangerGhost" onClick={() => setIsRevoking(true)}>{t`Stop the link`}</Button>
      <Button variant="primary" onClick={onClose}>{t`Got it`}</Button>
    </>
  ) : (
    <Button variant="primary" loading={isCreating} onClick={create}>{t`Make the link`}</Button>
  );
  return (
    <Dialog open title={t`Add to my calendar`} footer={query.data && buttons} onClose={onClose}>
      <Loaded query={query}>
        {() => (
          <Stack gap={3}>
            <Text tone="muted">
              {t`Subscribe to a private link in your phone's calendar, Google Calendar or Outlook, and your interviews stay up to date there. It holds names, times and places, but no contact details.`}
            </Text>
            {url && <ShownOnce url={url} />}
            {url && (
              <Callout tone="warning">{t`Copy it now: it is shown only once. Anyone who has it can see your interviews.`}</Callout>
            )}
            {date && !url && (
              <Callout tone="success">{t`Your link has worked since ${date}. To get a new one, stop it first.`}</Callout>
            )}
          </Stack>
        )}
      </Loaded>
      <ConfirmDialog
        danger
        open={isRevoking}
        title={t`Stop the link`}
        description={t`Calendars that use it will no longer be updated.`}
        confirmLabel={t`Stop the link`}
        onConfirm={revoke}
        onClose={() => setIsRevoking(false)}
      />
    </Dialog>
  );
}
