import { messageStatuses, translateOptions } from '@jazb/core/domain';
import { EmptyState, Select } from '@jazb/ui';
import { useLingui } from '@lingui/react/macro';
import { MessagesSquare } from 'lucide-react';
import type { ReactElement } from 'react';
import { Page, useSearchParam } from '../../shared';
import { MessageList } from './message-list';
import { WalletBalance, WalletNotice } from './wallet-notice';

export function MessagesPage(): ReactElement {
  const { t, i18n } = useLingui();
  const [wanted, setStatus] = useSearchParam('status');
  const status = messageStatuses.find(({ id }) => id === wanted)?.id ?? null;
  return (
    <Page
      layout="narrow"
      title={t`Sent messages`}
      description={<WalletBalance />}
      actions={
        <Select
          clearable
          aria-label={t`Status`}
          placeholder={t`Any status`}
          css={{ width: 180 }}
          value={status}
          onChange={setStatus}
          options={translateOptions(messageStatuses, i18n)}
        />
      }
    >
      <WalletNotice />
      <MessageList
        filter={{ status }}
        empty={
          <EmptyState
            icon={<MessagesSquare />}
            title={status ? t`No message has this status` : t`No messages yet`}
            description={t`Send one from a resume, or to a selection on the board or in a list.`}
          />
        }
      />
    </Page>
  );
}
