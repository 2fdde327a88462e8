import type { ReactElement, ReactNode } from 'react';
import { Tooltip } from '../overlays/tooltip';
import { Button, type ButtonProps } from './button';

export interface IconButtonProps extends Omit<ButtonProps, 'endIcon' | 'fullWidth'> {
  icon: ReactNode;
  /** The accessible name, also shown as a tooltip. */
  label: string;
  tooltip?: boolean;
}

export function IconButton({ label, tooltip = true, css, ...rest }: IconButtonProps): ReactElement {
  const button = (
    <Button
      variant="ghost"
      aria-label={label}
      css={{ width: '$$height', paddingInline: 0, ...css }}
      {...rest}
    />
  );
  return tooltip ? <Tooltip content={label}>{button}</Tooltip> : button;
}
