import { useEffect, useState } from 'preact/hooks';
import { useBoard } from './board-context';

export interface Route {
  /** Null is the list. */
  jobId: number | null;
  /** The id came from the page's address, so it may be another widget's job. */
  isFromLink?: boolean;
}

export interface Router {
  route: Route;
  go: (jobId: number | null) => void;
  /** Shows the list without a trace in the history. */
  dismiss: () => void;
}

const list: Route = { jobId: null };
const jobHash = /^#jazb-job=(\d{1,9})$/;

/** The host page's own address, opening on a job. */
export function linkTo(jobId: number | null): string {
  return location.href.split('#')[0] + (jobId === null ? '' : `#jazb-job=${jobId}`);
}

function readRoute(widget: string, current: Route): Route {
  const routes = history.state?.jazb;
  // An address that a widget on this page wrote is no instruction to the others.
  const linked = !routes && jobHash.exec(location.hash)?.[1];
  const fromLink = linked && { jobId: Number(linked), isFromLink: true };
  // Following one of the host's own anchors must not close a half-filled form.
  return routes?.[widget] ?? (fromLink || (current.isFromLink ? list : current));
}

function stateWith(widget: string, route: Route): object {
  return { ...history.state, jazb: { ...history.state?.jazb, [widget]: route } };
}

/** Which view is open. It is kept in the history entry, for the back button and for reloads. */
export function useRoute(): Router {
  const { options } = useBoard();
  const { company, publisher, query, category, province, city, cooperationType, remote } = options;
  const source = company || `@${publisher}`;
  const widget = [source, query, category, province, city, cooperationType, remote].join();
  const [route, setRoute] = useState(() => readRoute(widget, list));

  useEffect(() => {
    const follow = (): void => setRoute((current) => readRoute(widget, current));
    addEventListener('popstate', follow);
    return () => removeEventListener('popstate', follow);
  }, [widget]);

  const go = (jobId: number | null): void => {
    setRoute({ jobId });
    if (options.history === false) return;
    const isHashFree = !location.hash || jobHash.test(location.hash);
    try {
      history.replaceState(stateWith(widget, route), '');
      history.pushState(stateWith(widget, { jobId }), '', isHashFree ? linkTo(jobId) : undefined);
    } catch {
      // A sandboxed frame has no history to write; the widget's own back button still works.
    }
  };
  return { route, go, dismiss: () => setRoute(list) };
}
