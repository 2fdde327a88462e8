import { Dialog as Radix } from 'radix-ui';
import { fadeIn } from '../theme/mixins';
import { type CSS, css, styled } from '../theme/stitches';

export const Backdrop = styled(Radix.Overlay, {
  position: 'fixed',
  inset: 0,
  zIndex: '$floating',
  display: 'flex',
  backgroundColor: '$overlay',
  animation: `${fadeIn} 140ms ease-out`,
});

export const modalPanel = css({
  position: 'relative',
  display: 'flex',
  width: '100%',
  backgroundColor: '$surface',
  boxShadow: '$lg',
  '&:focus-visible': { outline: 'none' },
});

export const Frame = styled('div', {
  display: 'flex',
  flex: 1,
  flexDirection: 'column',
  minWidth: 0,
});

export const Header = styled('div', {
  display: 'flex',
  alignItems: 'flex-start',
  gap: '$2',
  paddingBlock: '$4',
  paddingInlineStart: '$$gutter',
  paddingInlineEnd: 'calc($sizes$controlSm + 20px)',
  borderBlockEnd: '$$headerRule',
});

export const Body = styled('div', {
  position: 'relative',
  flex: '1 1 auto',
  minHeight: 0,
  padding: '$$bodyTop $$gutter $$gutter',
  overflowY: 'auto',
  overscrollBehavior: 'contain',
  variants: { flush: { true: { padding: 0 } } },
});

export const Footer = styled('div', {
  display: 'flex',
  flexWrap: 'wrap',
  justifyContent: 'flex-end',
  gap: '$2',
  padding: '$3 $$gutter',
  borderBlockStart: '1px solid $border',
  '@phone': { paddingBlockEnd: 'max(12px, env(safe-area-inset-bottom))', '& > *': { flexGrow: 1 } },
});

export const closeButton: CSS = {
  position: 'absolute',
  insetBlockStart: '$4',
  insetInlineEnd: '$4',
  '@touch': { insetBlockStart: '$3' },
};
