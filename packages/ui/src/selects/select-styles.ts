import { controlBox } from '../fields/control-styles';
import { ellipsis } from '../theme/mixins';
import { styled } from '../theme/stitches';

export const SelectTrigger = styled('button', controlBox, {
  display: 'flex',
  alignItems: 'center',
  gap: '$2',
  padding: '0 10px',
  textAlign: 'start',
  '&:enabled': { cursor: 'pointer' },
  '& > svg': { color: '$textFaint' },
});

export const SelectValue = styled('span', {
  ...ellipsis,
  flex: 1,
  variants: { empty: { true: { color: '$textFaint' } } },
});

export const NoOptions = styled('div', { padding: '$4', color: '$textFaint', textAlign: 'center' });
