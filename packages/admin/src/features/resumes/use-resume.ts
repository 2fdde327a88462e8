import { getResume, type Resume } from '@jazb/core/contract/resumes';
import { type LoadedProps, read, useQuery } from '../../shared';
import { stamped, useMovesSince } from './moves/recent-moves';

/** A resume, already in the step that it is being moved to. */
export function useResume(id: number | null): LoadedProps<Resume>['query'] {
  const { data, error, isValidating, mutate } = useQuery(
    getResume,
    id ? { stamped: id } : null,
    () => stamped(() => read(getResume, { id: Number(id) })),
    // So that a colleague's move or note shows on a resume that is left open.
    { refreshInterval: 10_000 },
  );
  const placements = useMovesSince(data?.askedAt);
  // Once it is deleted or out of reach, its name and actions must not stay on screen.
  const isGone = error?.code === 404 || error?.code === 403;
  const resume = data && !isGone ? { ...data, ...placements.get(data.id) } : undefined;
  return { data: resume, error, isValidating, mutate };
}
