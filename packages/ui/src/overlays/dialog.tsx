import type { ReactElement } from 'react';
import { popIn } from '../theme/mixins';
import { css, keyframes } from '../theme/stitches';
import { Modal, type ModalProps } from './modal';
import { modalPanel } from './modal-styles';

const rise = keyframes({ from: { transform: 'translateY(40px)' } });

const dialog = css(modalPanel, {
  $$gutter: '$space$5',
  $$bodyTop: '$space$1',
  $$headerRule: 'none',
  maxHeight: '90%',
  margin: 'auto',
  border: '1px solid $border',
  borderRadius: 14,
  animation: `${popIn} 140ms ease-out`,
  '@sm': { width: 'calc(100% - 32px)' },
  '@phone': {
    $$gutter: '$space$4',
    marginBlockEnd: 0,
    borderWidth: '1px 0 0',
    borderRadius: '16px 16px 0 0',
    animation: `${rise} 180ms ease-out`,
  },
  variants: {
    size: {
      sm: { '@sm': { maxWidth: 420 } },
      md: { '@sm': { maxWidth: 540 } },
      lg: { '@sm': { maxWidth: 720 } },
      xl: { '@sm': { maxWidth: 980 } },
    },
  },
});

export interface DialogProps extends ModalProps {
  size?: 'sm' | 'md' | 'lg' | 'xl';
  role?: 'dialog' | 'alertdialog';
}

/** Centred on a wide screen, and a bottom sheet on a phone. */
export function Dialog({ size = 'md', ...rest }: DialogProps): ReactElement {
  return <Modal className={dialog({ size }).className} {...rest} />;
}
