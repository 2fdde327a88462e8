import type { ResumeRow } from '@jazb/core/contract/resume-shapes';
import { type ReactElement, useEffect, useEffectEvent, useState } from 'react';
import { ignoreApiError } from '../../../shared';
import { ResumePanel } from '../../resumes';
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
function useReadingOrder(rows: ResumeRow[]): number[] {
  const [order, setOrder] = useState<number[]>([]);
  const known = new Set(order);
  const added = rows.filter(({ id }) => !known.has(id)).map(({ id }) => id);
  if (added.length > 0) setOrder([...order, ...added]);
  return order;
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
  const reachable = new Set([...useVisited(resumeId), ...rows.map(({ id }) => id)]);
  const order = useReadingOrder(rows).filter((id) => reachable.has(id));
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
