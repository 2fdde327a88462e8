import { bareButton, colorTransition, styled } from '@jazb/ui';
import { Link } from 'react-router';

export const NavItem = styled(Link, {
  ...bareButton,
  position: 'relative',
  display: 'flex',
  alignItems: 'center',
  gap: 10,
  width: '100%',
  minHeight: '$controlMd',
  paddingInline: 11,
  borderRadius: '$md',
  color: '$textMuted',
  fontWeight: '$medium',
  transition: colorTransition,
  '&:hover, &[aria-expanded="true"]': { backgroundColor: '$subtle', color: '$text' },
  '&[aria-current]': { backgroundColor: '$accentSoft', color: '$accentText' },
  '&:focus-visible': { outlineOffset: -2 },
  variants: {
    nested: {
      true: {
        minHeight: 32,
        '@touch': { minHeight: 40 },
        paddingInlineStart: 39,
        fontSize: '$sm',
        fontWeight: '$regular',
        '&[aria-current]': { backgroundColor: 'transparent', fontWeight: '$bold' },
      },
    },
  },
});

/** `aria-current` for a link to `url` or to a page above the one that is open. */
export function currentFor(url: string, pathname: string): 'page' | 'true' | undefined {
  if (pathname === url) return 'page';
  return pathname.startsWith(`${url}/`) ? 'true' : undefined;
}
