import { Slot } from 'radix-ui';
import type { ComponentProps, ReactElement } from 'react';
import { bareButton } from '../theme/mixins';
import { type CSS, styled } from '../theme/stitches';

const Root = styled('a', {
  ...bareButton,
  borderRadius: '$sm',
  color: '$accentText',
  fontWeight: '$medium',
  textUnderlineOffset: 6,
  '& svg': { marginInline: 2, verticalAlign: 'middle' },
  // Inside a sentence, colour alone would not mark a link.
  '&:hover, p &': { textDecoration: 'underline' },
  variants: { tone: { accent: {}, default: { color: '$text' }, muted: { color: '$textMuted' } } },
});

export interface TextLinkProps extends ComponentProps<'a'> {
  tone?: 'accent' | 'default' | 'muted';
  /** Opens in a new tab. */
  external?: boolean;
  /** Gives the link's look to its only child, such as a router link or a button. */
  asChild?: boolean;
  css?: CSS;
}

export function TextLink({ asChild, external, ...rest }: TextLinkProps): ReactElement {
  const target = external ? { target: '_blank', rel: 'noopener noreferrer' } : {};
  return <Root as={asChild ? Slot.Root : 'a'} {...target} {...rest} />;
}
