import { useEffect } from 'react';

/** A board's tab carries the board's name, and not the product's. */
export function useSiteTitle(title: string | undefined, siteName: string | undefined): void {
  useEffect(() => {
    if (title && siteName) document.title = `${title} | ${siteName}`;
  }, [title, siteName]);
}
