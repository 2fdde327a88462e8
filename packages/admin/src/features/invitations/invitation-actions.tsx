import {
  deleteInvitation,
  type InvitationRow,
  listInvitations,
  resendInvitation,
} from '@jazb/core/contract/invitations';
import { DeleteDialog, Dialog } from '@jazb/ui';
import { Trans, useLingui } from '@lingui/react/macro';
import { RotateCw, Trash2 } from 'lucide-react';
import { type ReactElement, useState } from 'react';
import { call, ignoreApiError, revalidate } from '../../shared';
import { ActionButton } from '../../shared/catalogue';
import { type Issued, IssuedLink } from './issued-link';
import { Recipient } from './recipient';

export function InvitationActions({ invitation }: { invitation: InvitationRow }): ReactElement {
  const { t } = useLingui();
  const { id, username, isRegistered, isWithinReach } = invitation;
  const [isSending, setIsSending] = useState(false);
  const [issued, setIssued] = useState<Issued>();
  const [isDeleting, setIsDeleting] = useState(false);
  const refusal = isWithinReach ? undefined : t`This role has rights that you do not have.`;

  async function resend(): Promise<void> {
    setIsSending(true);
    const answer = await call(resendInvitation, { id }).finally(() => setIsSending(false));
    setIssued({ ...answer, username });
    await revalidate(listInvitations);
  }

  async function remove(): Promise<void> {
    await call(deleteInvitation, { id }, { quiet: true });
    await revalidate(listInvitations);
  }

  return (
    <>
      {!isRegistered && (
        <ActionButton
          label={t`Resend to ${username}`}
          icon={<RotateCw />}
          loading={isSending}
          refusal={refusal}
          onClick={() => resend().catch(ignoreApiError)}
        />
      )}
      <ActionButton
        label={t`Delete the invitation of ${username}`}
        icon={<Trash2 />}
        refusal={refusal}
        onClick={() => setIsDeleting(true)}
      />
      {issued && (
        <Dialog
          open
          title={t`New invitation link`}
          description={t`The earlier link no longer works.`}
          onClose={() => setIssued(undefined)}
        >
          <IssuedLink issued={issued} />
        </Dialog>
      )}
      <DeleteDialog
        open={isDeleting}
        title={
          <Trans>
            Delete the invitation of <Recipient username={username} />?
          </Trans>
        }
        description={
          isRegistered ? t`They stay a member of the company.` : t`Its link stops working.`
        }
        onConfirm={remove}
        onClose={() => setIsDeleting(false)}
      />
    </>
  );
}
