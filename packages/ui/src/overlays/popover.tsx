import { Popover as Radix } from 'radix-ui';
import type { ReactElement, ReactNode } from 'react';
import { FieldContext } from '../fields/field-context';
import { type CSS, styled } from '../theme/stitches';
import { floatingPanel, floatingPlacement } from './floating-styles';

const Panel = styled(Radix.Content, floatingPanel, { padding: '$3' });

export interface PopoverProps
  extends Pick<Radix.PopoverContentProps, 'align' | 'side' | 'onOpenAutoFocus'> {
  trigger: ReactElement;
  /** The panel's accessible name. */
  label: string;
  open?: boolean;
  onOpenChange?: (open: boolean) => void;
  css?: CSS;
  children: ReactNode;
}

export function Popover({
  trigger,
  label,
  open,
  onOpenChange,
  children,
  ...panel
}: PopoverProps): ReactElement {
  return (
    // Only a modal popover can scroll above a dialog, which locks scrolling outside itself.
    <Radix.Root modal open={open} onOpenChange={onOpenChange}>
      <Radix.Trigger asChild>{trigger}</Radix.Trigger>
      <Radix.Portal>
        <Panel aria-label={label} align="start" {...floatingPlacement} {...panel}>
          <FieldContext value={null}>{children}</FieldContext>
        </Panel>
      </Radix.Portal>
    </Radix.Root>
  );
}
