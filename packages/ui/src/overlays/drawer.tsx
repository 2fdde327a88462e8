import type { ReactElement } from 'react';
import { css, keyframes } from '../theme/stitches';
import { Modal, type ModalProps } from './modal';
import { modalPanel } from './modal-styles';

const slideFromEnd = keyframes({ from: { insetInlineEnd: -40 }, to: { insetInlineEnd: 0 } });
const slideFromStart = keyframes({ from: { insetInlineStart: -40 }, to: { insetInlineStart: 0 } });

const drawer = css(modalPanel, {
  $$gutter: '$space$5',
  $$bodyTop: '$space$4',
  $$headerRule: '1px solid $colors$border',
  '@phone': { $$gutter: '$space$4' },
  variants: {
    side: {
      start: {
        borderInlineEnd: '1px solid $border',
        animation: `${slideFromStart} 180ms ease-out`,
      },
      end: {
        marginInlineStart: 'auto',
        borderInlineStart: '1px solid $border',
        animation: `${slideFromEnd} 180ms ease-out`,
      },
    },
    size: {
      sm: { '@sm': { maxWidth: 340 } },
      md: { '@sm': { maxWidth: 480 } },
      lg: { '@sm': { maxWidth: 720 } },
      wide: { '@sm': { maxWidth: 1120 } },
    },
  },
});

export interface DrawerProps extends ModalProps {
  size?: 'sm' | 'md' | 'lg' | 'wide';
  side?: 'start' | 'end';
}

/** A side panel, which fills the screen of a phone. */
export function Drawer({ size = 'md', side = 'end', ...rest }: DrawerProps): ReactElement {
  return <Modal className={drawer({ size, side }).className} {...rest} />;
}
