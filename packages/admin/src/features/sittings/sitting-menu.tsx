import { listMessages } from '@jazb/core/contract/messages';
import {
  cancelSitting,
  listSittings,
  makeSittingLink,
  resendSitting,
  type SittingRow,
} from '@jazb/core/contract/sittings';
import {
  Button,
  CodeBlock,
  ConfirmDialog,
  Dialog,
  IconButton,
  Menu,
  MenuItem,
  MenuSeparator,
  toast,
} from '@jazb/ui';
import { useLingui } from '@lingui/react/macro';
import { CalendarPlus, Ellipsis, Link2, Mail, MessageSquareText, X } from 'lucide-react';
import { type ReactElement, useState } from 'react';
import { call, ignoreApiError, revalidate } from '../../shared';
import { revalidateResumes } from '../../shared/review';
import { ExtendDialog } from './extend-dialog';

/** What can be done with a sitting that has not been answered. */
export function SittingMenu({ sitting }: { sitting: SittingRow }): ReactElement {
  const { t } = useLingui();
  const { id, state, sentAt } = sitting;
  const title = sitting.test.name;
  const [asking, setAsking] = useState<'extend' | 'cancel'>();
  const [link, setLink] = useState<string>();
  const close = (): void => setAsking(undefined);

  function send(channel: 'sms' | 'email'): void {
    call(resendSitting, { id, channel }).then(({ message }) => {
      toast.success(message);
      return revalidate(listSittings, listMessages);
    }, ignoreApiError);
  }

  return (
    <>
      {state === 'expired' && (
        <Button size="sm" onClick={() => setAsking('extend')}>{t`Extend the deadline`}</Button>
      )}
      <Menu
        trigger={
          <IconButton
            size="sm"
            tooltip={false}
            label={t`Actions for “${title}”`}
            icon={<Ellipsis />}
          />
        }
      >
        {state !== 'expired' && (
          <>
            <MenuItem icon={<MessageSquareText />} onSelect={() => send('sms')}>
              {sentAt ? t`Remind by SMS` : t`Send by SMS`}
            </MenuItem>
            <MenuItem icon={<Mail />} onSelect={() => send('email')}>
              {sentAt ? t`Remind by email` : t`Send by email`}
            </MenuItem>
            <MenuItem
              icon={<Link2 />}
              onSelect={() =>
                call(makeSittingLink, { id }).then(({ url }) => setLink(url), ignoreApiError)
              }
            >
              {t`Get a link`}
            </MenuItem>
            <MenuItem
              icon={<CalendarPlus />}
              onSelect={() => setAsking('extend')}
            >{t`Extend the deadline`}</MenuItem>
            <MenuSeparator />
          </>
        )}
        <MenuItem
          danger
          icon={<X />}
          onSelect={() => setAsking('cancel')}
        >{t`Cancel the test`}</MenuItem>
      </Menu>
      {asking === 'extend' && <ExtendDialog sitting={sitting} onClose={close} />}
      {link && (
        <Dialog
          open
          title={title}
          description={t`Whoever has this link can take the test in the candidate's name.`}
          onClose={() => setLink(undefined)}
        >
          <CodeBlock code={link} title={t`Test link`} copyLabel={t`Copy link`} />
        </Dialog>
      )}
      <ConfirmDialog
        danger
        open={asking === 'cancel'}
        title={t`Cancel “${title}”?`}
        description={t`Its links stop working, and any answers given so far are lost.`}
        confirmLabel={t`Cancel the test`}
        cancelLabel={t`No, keep it`}
        onConfirm={async () => {
          await call(cancelSitting, { id }, { quiet: true });
          await revalidateResumes(listSittings);
        }}
        onClose={close}
      />
    </>
  );
}
