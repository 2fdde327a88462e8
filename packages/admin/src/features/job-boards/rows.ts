import { styled } from '@jazb/ui';

export const RowList = styled('ul', {
  margin: 0,
  padding: 0,
  overflow: 'hidden',
  listStyle: 'none',
  border: '1px solid $border',
  borderRadius: '$lg',
  backgroundColor: '$surface',
});

export const RowItem = styled('li', {
  position: 'relative',
  display: 'flex',
  alignItems: 'center',
  gap: '$3',
  padding: '$3 $4',
  '& + &': { borderBlockStart: '1px solid $border' },
  '@phone': { paddingInline: '$3' },
});
