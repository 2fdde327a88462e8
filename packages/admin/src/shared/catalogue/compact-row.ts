import type { CSS } from '@jazb/ui';

/** For a stacked table whose values need no label: on a phone they share a line under the first. */
export const compactRow: CSS = {
  '@phone': {
    '&&&': { display: 'flex', flexWrap: 'wrap', columnGap: '$3', paddingInline: '$4' },
    '&&& > td': { minWidth: 0, paddingInline: 0, fontSize: '$sm' },
    '&&& > td:first-child': { flexBasis: '100%', fontSize: 'inherit' },
  },
};
