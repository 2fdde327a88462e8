import { IconButton, type IconButtonProps, Tooltip, toast } from '@jazb/ui';
import type { ReactElement } from 'react';
import { Link } from 'react-router';

export interface ActionButtonProps extends Pick<IconButtonProps, 'icon' | 'label' | 'loading'> {
  /** Where it leads, in place of `onClick`. */
  to?: string;
  onClick?: () => void;
  /** Why it cannot be used. */
  refusal?: string;
}

/** One of a row's actions. A refused one says why on a press too, since a phone has no hover. */
export function ActionButton({ to, onClick, refusal, ...rest }: ActionButtonProps): ReactElement {
  if (refusal) {
    return (
      <Tooltip content={refusal}>
        <IconButton
          aria-disabled
          size="sm"
          tooltip={false}
          onClick={() => toast.info(refusal, { id: 'refusal' })}
          {...rest}
        />
      </Tooltip>
    );
  }
  return (
    <IconButton size="sm" asChild={Boolean(to)} onClick={onClick} {...rest}>
      {to && <Link to={to} />}
    </IconButton>
  );
}
