/** @jsxImportSource preact */

import type { ButtonHTMLAttributes, VNode } from 'preact';
import { button } from '../controls';
import { Icon, type IconName } from './icon';

export interface ButtonProps extends ButtonHTMLAttributes<HTMLButtonElement> {
  look?: 'solid' | 'plain';
  icon?: IconName;
}

export function Button({ look, icon, children, ...rest }: ButtonProps): VNode {
  return (
    <button type="button" class={button} data-look={look} {...rest}>
      {icon && <Icon name={icon} />}
      {children}
    </button>
  );
}
