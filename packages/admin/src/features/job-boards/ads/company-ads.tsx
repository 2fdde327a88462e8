import { type JobBinding, listBoardAds } from '@jazb/core/contract/job-bindings';
import { Button, EmptyState, Heading, Inline, LoadMore, Row, SearchInput, Stack } from '@jazb/ui';
import { useLingui } from '@lingui/react/macro';
import { Megaphone, Plus } from 'lucide-react';
import { type ReactElement, useState } from 'react';
import { ignoreApiError, Loaded, usePagedOperation, useSearchParam } from '../../../shared';
import { RowItem, RowList } from '../rows';
import { useCompanyBoards } from '../use-company-boards';
import { NewAdDialog } from './ad-dialog';
import { AdMenu } from './ad-menu';
import { AdSummary } from './ad-summary';
import { ConnectDialog } from './connect-dialog';
import { revalidateAds } from './revalidate-ads';
import { useToggle } from './use-toggle';

function AdItem({ ad }: { ad: JobBinding }): ReactElement {
  const { t } = useLingui();
  const toggle = useToggle();
  const [isConnecting, setConnecting] = useState(false);
  const disconnect = (): unknown => toggle(ad.id, null).then(revalidateAds, ignoreApiError);
  return (
    <RowItem css={{ flexWrap: 'wrap', justifyContent: 'flex-end', rowGap: '$1' }}>
      <AdSummary ad={ad} />
      <Row>
        {!ad.jobId && (
          <Button size="sm" variant="soft" onClick={() => setConnecting(true)}>{t`Connect`}</Button>
        )}
        {ad.jobId && ad.canChange && (
          <Button size="sm" variant="ghost" onClick={disconnect}>{t`Disconnect`}</Button>
        )}
        <AdMenu ad={ad} onChanged={revalidateAds} />
      </Row>
      {isConnecting && <ConnectDialog ad={ad} onClose={() => setConnecting(false)} />}
    </RowItem>
  );
}

/** Every ad of the company, on any board and for any job. */
export function CompanyAds(): ReactElement {
  const { t } = useLingui();
  const [q, setQ] = useSearchParam('q');
  const [isAdding, setAdding] = useState(false);
  const boards = useCompanyBoards().data?.jobBoards;
  const { query, paging } = usePagedOperation(listBoardAds, { q }, { refreshInterval: 15_000 });
  const empty = (
    <EmptyState
      compact
      icon={<Megaphone />}
      title={q ? t`No ad matches` : t`No ads yet`}
      description={t`An ad appears here with its first mail. You can also add one by its address.`}
    />
  );

  return (
    <Stack as="section" gap={3}>
      <Inline justify="between">
        <Heading>{t`Ads`}</Heading>
        <Row css={{ '@phone': { width: '100%' } }}>
          <SearchInput
            aria-label={t`Search by ad title or code`}
            placeholder={t`Search by ad title or code`}
            value={q ?? ''}
            onChange={setQ}
            css={{ '@sm': { width: 260 } }}
          />
          <Button icon={<Plus />} onClick={() => setAdding(true)}>{t`Add an ad`}</Button>
        </Row>
      </Inline>
      <Loaded query={query}>
        {({ data: ads }) =>
          ads.length === 0 ? (
            empty
          ) : (
            <RowList aria-label={t`Ads`}>
              {ads.map((ad) => (
                <AdItem key={ad.id} ad={ad} />
              ))}
            </RowList>
          )
        }
      </Loaded>
      <LoadMore {...paging} />
      {isAdding && boards && <NewAdDialog boards={boards} onClose={() => setAdding(false)} />}
    </Stack>
  );
}
