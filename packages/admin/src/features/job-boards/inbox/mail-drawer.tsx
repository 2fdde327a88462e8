import { getBoardMail } from '@jazb/core/contract/board-inbox';
import { ConfirmDialog, Drawer, EmptyState, Inline, styled } from '@jazb/ui';
import { useLingui } from '@lingui/react/macro';
import { MailCheck } from 'lucide-react';
import { type ReactElement, useState } from 'react';
import { Loaded, useOperation } from '../../../shared';
import { MailForm } from './mail-form';
import { useMailTitle } from './mail-item';
import { MailPreview } from './mail-preview';
import { ReasonBadge } from './reason';

const Panes = styled('div', {
  display: 'grid',
  gridTemplateColumns: 'minmax(0, 1fr)',
  '@lg': {
    height: '100%',
    gridTemplateColumns: '360px minmax(0, 1fr)',
    gridTemplateRows: 'minmax(0, 1fr)',
    '& > * + *': { borderInlineStart: '1px solid $border' },
  },
});

export function MailDrawer({ id, onClose }: { id: number; onClose: () => void }): ReactElement {
  const { t } = useLingui();
  const titleOf = useMailTitle();
  const query = useOperation(getBoardMail, { id }, { fresh: true });
  const [isDirty, setDirty] = useState(false);
  const [isAsking, setAsking] = useState(false);
  const mail = query.data;
  const gone = <EmptyState icon={<MailCheck />} title={t`This mail has already been dealt with`} />;
  return (
    <Drawer
      open
      flush
      size="wide"
      title={
        <Inline as="span" css={{ rowGap: 0 }}>
          <bdi>{mail ? titleOf(mail) : t`Job board inbox`}</bdi>
          {mail && <ReasonBadge reason={mail.reason} />}
        </Inline>
      }
      description={mail?.ad && <bdi>{mail.ad.title}</bdi>}
      onClose={isDirty ? () => setAsking(true) : onClose}
    >
      <Loaded query={query} notFound={gone}>
        {(loaded) => (
          <Panes>
            <MailForm mail={loaded} onDirty={setDirty} onDone={onClose} />
            <MailPreview mail={loaded} />
          </Panes>
        )}
      </Loaded>
      <ConfirmDialog
        danger
        open={isAsking}
        title={t`Close without saving?`}
        description={t`What you have entered will be lost.`}
        confirmLabel={t`Close without saving`}
        cancelLabel={t`Keep editing`}
        onConfirm={onClose}
        onClose={() => setAsking(false)}
      />
    </Drawer>
  );
}
