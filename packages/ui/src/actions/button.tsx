import { Slot } from 'radix-ui';
import type { ComponentProps, MouseEvent, ReactElement, ReactNode } from 'react';
import { Spinner } from '../feedback/spinner';
import { colorTransition } from '../theme/mixins';
import { type CSS, styled } from '../theme/stitches';

const hover = '&:hover:not(:disabled), &[aria-expanded="true"]';

const Root = styled('button', {
  display: 'inline-flex',
  flexShrink: 0,
  alignItems: 'center',
  justifyContent: 'center',
  gap: 6,
  height: '$$height',
  paddingBlock: 0,
  border: '1px solid transparent',
  borderRadius: '$md',
  backgroundColor: 'transparent',
  fontWeight: '$medium',
  lineHeight: '$tight',
  whiteSpace: 'nowrap',
  cursor: 'pointer',
  userSelect: 'none',
  transition: colorTransition,
  '&:disabled, &[aria-disabled="true"]': { opacity: 0.5, cursor: 'not-allowed' },
  '&[aria-busy="true"]': { opacity: 0.8, cursor: 'progress' },
  '&[aria-pressed="true"], &[aria-pressed="true"]:hover:enabled': {
    backgroundColor: '$accentSoft',
    color: '$accentText',
  },
  variants: {
    variant: {
      primary: {
        backgroundColor: '$accent',
        color: '$onSolid',
        boxShadow: '$sm',
        [hover]: { backgroundColor: '$accentHover' },
      },
      secondary: {
        borderColor: '$borderStrong',
        backgroundColor: '$surface',
        color: '$text',
        boxShadow: '$sm',
        [hover]: { backgroundColor: '$subtle' },
      },
      soft: {
        backgroundColor: '$accentSoft',
        color: '$accentText',
        [hover]: { borderColor: '$accentBorder' },
      },
      ghost: { color: '$textMuted', [hover]: { backgroundColor: '$muted', color: '$text' } },
      danger: {
        backgroundColor: '$danger',
        color: '$onSolid',
        boxShadow: '$sm',
        [hover]: { backgroundColor: '$dangerHover' },
      },
      dangerGhost: { color: '$dangerText', [hover]: { backgroundColor: '$dangerSoft' } },
    },
    size: {
      sm: { $$height: '$sizes$controlSm', paddingInline: 10, borderRadius: 6, fontSize: '$sm' },
      md: { $$height: '$sizes$controlMd', paddingInline: 14, fontSize: '$md' },
      lg: { $$height: '$sizes$controlLg', paddingInline: '$5', fontSize: 15 },
    },
    fullWidth: { true: { width: '100%' } },
  },
});

export interface ButtonProps extends ComponentProps<'button'> {
  variant?: 'primary' | 'secondary' | 'soft' | 'ghost' | 'danger' | 'dangerGhost';
  size?: 'sm' | 'md' | 'lg';
  icon?: ReactNode;
  endIcon?: ReactNode;
  /** Shows a spinner and ignores presses, but keeps the focus. */
  loading?: boolean;
  fullWidth?: boolean;
  /** Gives the button's look to its only child, such as a router link. */
  asChild?: boolean;
  css?: CSS;
}

function ignorePress(event: MouseEvent): void {
  event.preventDefault();
}

export function Button({
  variant = 'secondary',
  size = 'md',
  icon,
  endIcon,
  loading,
  asChild,
  onClick,
  children,
  ...rest
}: ButtonProps): ReactElement {
  return (
    <Root
      as={asChild ? Slot.Root : 'button'}
      type={asChild ? undefined : 'button'}
      variant={variant}
      size={size}
      aria-busy={loading || undefined}
      aria-disabled={loading || undefined}
      onClick={loading ? ignorePress : onClick}
      {...rest}
    >
      {loading ? <Spinner /> : icon}
      <Slot.Slottable>{children}</Slot.Slottable>
      {endIcon}
    </Root>
  );
}
