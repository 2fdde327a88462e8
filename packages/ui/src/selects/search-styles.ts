import { Command } from 'cmdk';
import type { ComponentProps, FunctionComponent } from 'react';
import { Row } from '../layout/stack';
import { listHeading, listItem } from '../overlays/floating-styles';
import { styled } from '../theme/stitches';

// Without its static parts, whose types name a package that we do not depend on.
const CommandRoot: FunctionComponent<ComponentProps<typeof Command>> = Command;

export const SearchRoot = styled(CommandRoot, {
  display: 'flex',
  flexDirection: 'column',
  minHeight: 0,
});
export const SearchRow = styled(Row, {
  flex: 'none',
  paddingInline: '$3',
  borderBlockEnd: '1px solid $border',
  color: '$textFaint',
});
export const SearchField = styled(Command.Input, {
  width: '100%',
  height: 40,
  padding: 0,
  border: 0,
  background: 'none',
  color: '$text',
  '&:focus-visible': { outline: 'none' },
  '&::placeholder': { color: '$textFaint' },
  '@touch': { fontSize: '$lg' },
});
export const SearchList = styled(Command.List, {
  maxHeight: 288,
  padding: '$1',
  overflowY: 'auto',
  scrollPaddingBlock: '$1',
  '& [cmdk-group-heading]': listHeading,
});
export const SearchItem = styled(Command.Item, listItem);
