import { Button, type ButtonProps, Tooltip } from '@jazb/ui';
import type { ReactElement } from 'react';

interface MoveButtonProps extends ButtonProps {
  refusal: string | null;
}

/** When refused it stays focusable, so that its tooltip can say why. */
export function MoveButton({ refusal, ...button }: MoveButtonProps): ReactElement {
  return (
    <Tooltip content={refusal}>
      <Button {...(refusal && { 'aria-disabled': true })} {...button} />
    </Tooltip>
  );
}
