import type { TagColour } from '@jazb/core/contract/tags';
import { Badge } from '@jazb/ui';
import type { ReactElement } from 'react';

const tones = {
  grey: 'neutral',
  teal: 'accent',
  blue: 'info',
  green: 'success',
  amber: 'warning',
  red: 'danger',
} as const;

export function TagBadge({ name, colour }: { name: string; colour: TagColour }): ReactElement {
  return (
    <Badge dot tone={tones[colour]}>
      <bdi>{name}</bdi>
    </Badge>
  );
}
