import type { JobBinding } from '@jazb/core/contract/job-bindings';
import { Button, ConfirmDialog, EmptyState, LoadMore, Row } from '@jazb/ui';
import { useLingui } from '@lingui/react/macro';
import { Megaphone } from 'lucide-react';
import { type ReactElement, useState } from 'react';
import { ignoreApiError, Loaded, useCan } from '../../../shared';
import { RowItem, RowList } from '../rows';
import { AdMenu } from './ad-menu';
import { AdSummary } from './ad-summary';
import { revalidateAds } from './revalidate-ads';
import { type BindingFilter, useJobBindings } from './use-job-bindings';
import { useToggle } from './use-toggle';

interface BindingItemProps {
  ad: JobBinding;
  jobId: number;
  onToggle: (jobId: number | null) => Promise<void>;
  onChanged: () => unknown;
}

function BindingItem({ ad, jobId, onToggle, onChanged }: BindingItemProps): ReactElement {
  const { t } = useLingui();
  const [isBusy, setBusy] = useState(false);
  const [isAsking, setAsking] = useState(false);
  const isConnected = ad.jobId === jobId;

  function toggle(toJobId: number | null): Promise<void> {
    setBusy(true);
    return onToggle(toJobId)
      .catch(ignoreApiError)
      .finally(() => setBusy(false));
  }

  return (
    <RowItem css={{ flexWrap: 'wrap', justifyContent: 'flex-end', rowGap: '$1' }}>
      <AdSummary ad={ad} shownJobId={jobId} />
      <Row>
        {isConnected && (
          <Button
            size="sm"
            variant="ghost"
            loading={isBusy}
            onClick={() => toggle(null)}
          >{t`Disconnect`}</Button>
        )}
        <Button
          size="sm"
          variant="soft"
          disabled={isConnected || !ad.canChange}
          loading={isBusy && !isConnected}
          onClick={() => (ad.jobId ? setAsking(true) : toggle(jobId))}
        >
          {t`Connect`}
        </Button>
        <AdMenu ad={ad} onChanged={onChanged} />
      </Row>
      <ConfirmDialog
        open={isAsking}
        title={t`Move this ad from its other job?`}
        description={t`Its new applications will come here. Those that have arrived stay where they are.`}
        confirmLabel={t`Connect`}
        onConfirm={() => toggle(jobId)}
        onClose={() => setAsking(false)}
      />
    </RowItem>
  );
}

/** Give it a `key` for each filter. */
export function BindingList({
  jobId,
  filter,
  onShowAll,
}: {
  jobId: number;
  filter: BindingFilter;
  onShowAll: () => void;
}): ReactElement {
  const { t } = useLingui();
  const toggle = useToggle();
  const canAddResumes = useCan('resumes.edit');
  const { query, paging } = useJobBindings(jobId, filter);
  // An ad that was just connected stays in view, although the filter would now leave it out.
  const [kept, setKept] = useState<JobBinding[]>([]);
  const without = (id: number) => (ads: JobBinding[]) => ads.filter((ad) => ad.id !== id);

  async function change(ad: JobBinding, toJobId: number | null): Promise<void> {
    const added = await toggle(ad.id, toJobId);
    const waitingCount = ad.waitingCount - added;
    const changed = {
      ...ad,
      jobId: toJobId,
      waitingCount,
      canAddResumes: canAddResumes && toJobId !== null,
    };
    setKept((ads) => [...without(ad.id)(ads), changed]);
    await revalidateAds();
  }

  async function refresh({ id }: JobBinding): Promise<void> {
    await revalidateAds();
    setKept(without(id));
  }

  function show({ data }: { data: JobBinding[] }): ReactElement {
    const ads = [...kept, ...data.filter(({ id }) => !kept.some((ad) => ad.id === id))].sort(
      (a, b) => b.id - a.id,
    );
    if (ads.length === 0) {
      return (
        <EmptyState
          compact
          icon={<Megaphone />}
          title={
            filter.excludeConected && !filter.searchQuery
              ? t`No ad is left to connect`
              : t`No ad matches`
          }
          description={t`An ad appears here with its first mail. You can also add one by its address.`}
          action={
            (filter.excludeExpired || filter.excludeConected) && (
              <Button size="sm" onClick={onShowAll}>{t`Show connected and expired ads too`}</Button>
            )
          }
        />
      );
    }
    return (
      <RowList aria-label={t`Ads`}>
        {ads.map((ad) => (
          <BindingItem
            key={ad.id}
            ad={ad}
            jobId={jobId}
            onToggle={(to) => change(ad, to)}
            onChanged={() => refresh(ad)}
          />
        ))}
      </RowList>
    );
  }

  return (
    <div>
      <Loaded query={query}>{show}</Loaded>
      {/* A change shifts the pages, so the next one waits until those before it are read again. */}
      <LoadMore {...paging} loading={query.isValidating} />
    </div>
  );
}
