import type { ComponentProps, ReactElement } from 'react';
import { stickyCardOffset } from '../constants';
import { useScrolledPast } from '../navigation/use-scrolled-past';
import { colorTransition } from '../theme/mixins';
import { styled } from '../theme/stitches';
import { Card } from './card';

const Root = styled(Card, {
  alignSelf: 'start',
  transition: colorTransition,
  '@lg': { position: 'sticky', insetBlockStart: '$4' },
  variants: { lifted: { true: { '@lg': { boxShadow: '$md' } } } },
});

/** A card that stays in view beside a long page, on a wide screen. */
export function StickyCard(props: ComponentProps<typeof Card>): ReactElement {
  return <Root lifted={useScrolledPast(stickyCardOffset)} {...props} />;
}
