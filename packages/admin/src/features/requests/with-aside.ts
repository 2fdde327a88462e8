import { Grid, styled } from '@jazb/ui';

/** A request, with its steps beside it where there is room. */
export const WithAside = styled(Grid, {
  alignItems: 'start',
  '@md': { gridTemplateColumns: 'minmax(0, 1fr) minmax(280px, 34%)' },
});
