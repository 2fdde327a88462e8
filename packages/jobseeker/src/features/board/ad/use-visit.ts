import { read } from '@jazb/ui/app';
import { useEffect } from 'react';
import { boardApi } from '../../../shared';

// The widget's key, so that a visitor is one visitor to both.
const key = `jazb.visitor.${location.origin}`;

/** Counts a visit for the employer's reports. The reader never waits for it or hears of it. */
export function useVisit(jobId: number | null, publisher: string, link: string | null): void {
  useEffect(() => {
    if (!jobId) return;
    read(boardApi.recordVisit, {
      jobId,
      publisher,
      link,
      visitorId: JSON.parse(sessionStorage.getItem(key) ?? 'null'),
      screenSize: `${screen.width}x${screen.height}`,
      width: innerWidth,
      height: innerHeight,
      cookies: navigator.cookieEnabled,
    }).then(
      ({ parameter }) => sessionStorage.setItem(key, JSON.stringify(parameter)),
      () => undefined,
    );
  }, [jobId, publisher, link]);
}
