import { type CSS, Stack } from '@jazb/ui';
import { type ReactElement, useEffect, useRef } from 'react';
import type { Facet } from './facet';

export const facetPanel: CSS = { display: 'flex', flexDirection: 'column', width: 280, padding: 0 };

export function FacetEditor({ facet, close }: { facet: Facet; close: () => void }): ReactElement {
  const root = useRef<HTMLDivElement>(null);
  // It replaces the list of facets in a popover that is already open.
  useEffect(() => root.current?.querySelector('input')?.focus(), []);
  return (
    <Stack ref={root} gap={0} css={{ minHeight: 0 }}>
      {facet.editor(close)}
    </Stack>
  );
}
