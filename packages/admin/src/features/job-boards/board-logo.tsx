import type { JobBoard } from '@jazb/core/contract/job-boards';
import { Avatar, type AvatarProps } from '@jazb/ui';
import type { ReactElement } from 'react';

export function BoardLogo({
  board,
  size,
}: {
  board: JobBoard;
  size?: AvatarProps['size'];
}): ReactElement {
  return <Avatar square name={board.name} src={board.logo} size={size} />;
}
