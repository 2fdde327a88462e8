import { useLingui } from '@lingui/react/macro';
import { ChevronDown, X } from 'lucide-react';
import { type ComponentProps, type ReactElement, type ReactNode, useRef } from 'react';
import { IconButton } from '../actions/icon-button';
import type { ControlSize } from '../fields/control-styles';
import { useFieldControl } from '../fields/field-context';
import { Box } from '../layout/stack';
import { Popover } from '../overlays/popover';
import type { CSS } from '../theme/stitches';
import { SelectTrigger, SelectValue } from './select-styles';

const panel: CSS = {
  display: 'flex',
  flexDirection: 'column',
  width: 'max(240px, var(--radix-popover-trigger-width))',
  padding: 0,
};

const clearButton: CSS = {
  position: 'absolute',
  insetBlock: 0,
  insetInlineEnd: 28,
  width: 24,
  height: 24,
  marginBlock: 'auto',
};

interface SearchSelectProps extends ComponentProps<'button'> {
  open: boolean;
  onOpenChange: (open: boolean) => void;
  /** What is chosen, or nothing. */
  summary: ReactNode;
  placeholder?: string;
  onClear?: () => void;
  size?: ControlSize;
  css?: CSS;
}

/** The closed face that `Combobox` and `MultiSelect` share. */
export function SearchSelect({
  open,
  onOpenChange,
  summary,
  placeholder,
  onClear,
  css,
  children,
  onBlur,
  ...trigger
}: SearchSelectProps): ReactElement {
  const { t } = useLingui();
  const box = useRef<HTMLDivElement>(null);
  const canClear = Boolean(summary && onClear && !trigger.disabled);

  function clear(): void {
    onClear?.();
    box.current?.querySelector('button')?.focus();
  }

  return (
    <Box ref={box} css={{ position: 'relative', width: '100%', ...css }}>
      <Popover
        label={t`Options`}
        open={open}
        onOpenChange={onOpenChange}
        css={panel}
        trigger={
          <SelectTrigger
            role="combobox"
            onBlur={open ? undefined : onBlur}
            onKeyDown={({ key }) => key === 'ArrowDown' && onOpenChange(true)}
            {...useFieldControl()}
            {...trigger}
          >
            <SelectValue empty={!summary} css={{ marginInlineEnd: canClear ? '$5' : 0 }}>
              {summary || (placeholder ?? t`Choose…`)}
            </SelectValue>
            <ChevronDown />
          </SelectTrigger>
        }
      >
        {children}
      </Popover>
      {canClear && (
        <IconButton
          size="sm"
          label={t`Clear the choice`}
          icon={<X size={14} />}
          css={clearButton}
          onClick={clear}
        />
      )}
    </Box>
  );
}
