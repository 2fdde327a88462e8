import type { ResumeRow } from '@jazb/core/contract/resume-shapes';
import { type ReactElement, useEffect, useEffectEvent, useState } from 'react';
import { ignoreApiError } from '../../../shared';
import { ResumePanel } from '../../resumes';
import { withNewcomers } from './reading-order';
import type { Paging } from './use-lists';

interface ListPanelProps {
  resumeId: number;
  /** The column or list that it was opened from. */
  rows: ResumeRow[];
  paging: Paging;
}

/** The next page is asked for this many resumes early, so that a fast reader never waits. */
const readAhead = 10;

/** Moving a resume reorders its list. The reader keeps the order that they started with. */
function useReadingOrder(ids: number[], openId: number): number[] {
  const [order, setOrder] = useState(ids);
  const longer = withNewcomers(order, ids, openId);
  if (longer !== order) setOrder(longer);
  return longer;
}

function useVisited(resumeId: number): number[] {
  const [visited, setVisited] = useState([resumeId]);
  if (!visited.includes(resumeId)) setVisited([...visited, resumeId]);
  return visited;
}

/**
 * The side panel, stepping through a whole list. It passes over what colleagues have taken out of
 * the list, but can go back to whatever the reader has seen.
 */
export function ListPanel({ resumeId, rows, paging }: ListPanelProps): ReactElement {
  const ids = rows.map(({ id }) => id);
  const reachable = new Set([...useVisited(resumeId), ...ids]);
  const order = useReadingOrder(ids, resumeId).filter((id) => reachable.has(id));
  const index = order.indexOf(resumeId);

  const needsMore = paging.hasMore && index >= order.length - readAhead;
  const loadMore = useEffectEvent(() => paging.loadMore().catch(ignoreApiError));
  useEffect(() => {
    if (needsMore) loadMore();
  }, [needsMore, rows, resumeId]);

  return (
    <ResumePanel resumeId={resumeId} previousId={order[index - 1]} nextId={order[index + 1]} />
  );
}
