import type { ResumeRow } from '@jazb/core/contract/resume-shapes';
import { Drawer, IconButton, Inline } from '@jazb/ui';
import { useLingui } from '@lingui/react/macro';
import { ChevronDown, ChevronUp, Maximize2 } from 'lucide-react';
import { type ReactElement, useEffect, useEffectEvent, useState } from 'react';
import { Link } from 'react-router';
import { ignoreApiError, Loaded, type PagedQuery, useSetSearchParams } from '../../shared';
import { ResumeActions } from './detail/resume-actions';
import { ResumeOrigin } from './detail/resume-origin';
import { ResumeView } from './detail/resume-view';
import { fullName } from './resume-summary';
import { StepBadge } from './step-badge';
import { useResume } from './use-resume';

interface ResumePanelProps {
  resumeId: number;
  /** The column or list that it was opened from, for previous and next. */
  rows: ResumeRow[];
  paging: PagedQuery<ResumeRow>['paging'];
}

/** Moving a resume reorders its list. The reader keeps the order that they started with. */
function useReadingOrder(rows: ResumeRow[]): ResumeRow[] {
  const [order, setOrder] = useState(rows);
  const known = new Set(order.map(({ id }) => id));
  const added = rows.filter(({ id }) => !known.has(id));
  if (added.length > 0) setOrder([...order, ...added]);
  return order;
}

export function ResumePanel({ resumeId, rows, paging }: ResumePanelProps): ReactElement {
  const { t } = useLingui();
  const setParams = useSetSearchParams();
  const query = useResume(resumeId);
  const order = useReadingOrder(rows);
  const index = order.findIndex(({ id }) => id === resumeId);
  const resume = query.data ?? order[index];

  const isAtEnd = index >= 0 && index >= order.length - 2 && paging.hasMore;
  const loadMore = useEffectEvent(() => paging.loadMore().catch(ignoreApiError));
  useEffect(() => {
    if (isAtEnd) loadMore();
  }, [isAtEnd, resumeId]);

  function leadingTo(offset: number): { 'aria-disabled': boolean; onClick: () => void } {
    const row = index < 0 ? undefined : order[index + offset];
    return { 'aria-disabled': !row, onClick: () => row && setParams({ resumeId: row.id }) };
  }

  return (
    <Drawer
      open
      flush
      size="wide"
      onClose={() => setParams({ resumeId: null, tab: null })}
      title={
        <Inline as="span" css={{ rowGap: 0 }}>
          <bdi>{resume ? fullName(resume) : t`Resume`}</bdi>
          {query.data && <StepBadge resume={query.data} />}
        </Inline>
      }
      description={resume && <ResumeOrigin resume={resume} />}
      headerActions={
        <>
          <IconButton
            size="sm"
            label={t`Previous resume`}
            icon={<ChevronUp />}
            {...leadingTo(-1)}
          />
          <IconButton size="sm" label={t`Next resume`} icon={<ChevronDown />} {...leadingTo(1)} />
          <IconButton
            asChild
            size="sm"
            label={t`Open as a page`}
            icon={<Maximize2 size={14} />}
            css={{ '@phone': { display: 'none' } }}
          >
            <Link to={`/resumes/detail?resumeId=${resumeId}`} />
          </IconButton>
        </>
      }
      footer={query.data && <ResumeActions resume={query.data} />}
    >
      <Loaded query={query}>{(loaded) => <ResumeView key={loaded.id} resume={loaded} />}</Loaded>
    </Drawer>
  );
}
