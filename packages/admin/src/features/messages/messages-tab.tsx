import { revokeStatusLinks } from '@jazb/core/contract/application-status';
import type { Resume } from '@jazb/core/contract/resumes';
import { Button, ConfirmDialog, EmptyState, IconButton, Row, Stack, toast } from '@jazb/ui';
import { useLingui } from '@lingui/react/macro';
import { Link2Off, MessagesSquare, Send } from 'lucide-react';
import { type ReactElement, useState } from 'react';
import { call, fullName } from '../../shared';
import { MessageList } from './message-list';
import { SendDialog } from './send-dialog';
import { WalletNotice } from './wallet-notice';

export function MessagesTab({ resume }: { resume: Resume }): ReactElement {
  const { t } = useLingui();
  const [asking, setAsking] = useState<'send' | 'revoke'>();
  const close = (): void => setAsking(undefined);
  const { id } = resume;

  return (
    <Stack gap={3}>
      <WalletNotice />
      {resume.permissions.canMessage && (
        <Row justify="between">
          <Button icon={<Send />} onClick={() => setAsking('send')}>{t`Send a message`}</Button>
          <IconButton
            label={t`Revoke the status links`}
            icon={<Link2Off />}
            onClick={() => setAsking('revoke')}
          />
        </Row>
      )}
      <MessageList
        filter={{ resumeId: id }}
        movedAt={resume.movedAt}
        empty={
          <EmptyState
            compact
            icon={<MessagesSquare />}
            title={t`Nothing has been sent to them yet`}
          />
        }
      />
      {asking === 'send' && (
        <SendDialog
          selection={{ resumes: [{ id }] }}
          subject={fullName(resume)}
          onSent={({ message }) => toast.success(message)}
          onClose={close}
        />
      )}
      <ConfirmDialog
        danger
        open={asking === 'revoke'}
        title={t`Revoke the status links`}
        description={t`The links sent so far will no longer show this application or withdraw it. A new message can carry a new one.`}
        confirmLabel={t`Revoke`}
        onConfirm={async () =>
          toast.success((await call(revokeStatusLinks, { id }, { quiet: true })).message)
        }
        onClose={close}
      />
    </Stack>
  );
}
