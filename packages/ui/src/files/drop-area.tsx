import { acceptOf, type FileRule } from '@jazb/core/validation';
import { type ComponentProps, type DragEvent, type ReactElement, useState } from 'react';
import { useFieldControl } from '../fields/field-context';
import { colorTransition } from '../theme/mixins';
import { type CSS, styled } from '../theme/stitches';

const Root = styled('div', { position: 'relative', minWidth: 0 });

// The real input covers the area, so pressing, focus and the keyboard are the browser's own.
const Input = styled('input', {
  position: 'absolute',
  inset: 0,
  width: '100%',
  height: '100%',
  opacity: 0,
  fontSize: 0,
  cursor: 'pointer',
  '&:enabled:hover + *, &[data-over="true"] + *': {
    borderColor: '$focus',
    backgroundColor: '$accentSoft',
  },
  '&:focus-visible + *': { outline: '2px solid $focus', outlineOffset: 2 },
  '&[aria-invalid="true"] + *': { borderColor: '$danger' },
  '&:disabled': { cursor: 'not-allowed', '& + *': { opacity: 0.6, pointerEvents: 'none' } },
});

const Face = styled('div', {
  display: 'flex',
  flexDirection: 'column',
  alignItems: 'center',
  justifyContent: 'center',
  gap: 2,
  padding: '$5 $4',
  border: '1px dashed $borderControl',
  borderRadius: '$lg',
  backgroundColor: '$surface',
  textAlign: 'center',
  transition: colorTransition,
  '& > svg': { color: '$accentText' },
});

interface DropAreaProps extends ComponentProps<'input'> {
  rule: FileRule;
  onFiles: (files: File[]) => void;
  css?: CSS;
}

export function DropArea({ rule, onFiles, css, children, ...input }: DropAreaProps): ReactElement {
  const [isOver, setIsOver] = useState(false);

  function take(files: FileList | null): void {
    if (files?.length && !input.disabled) onFiles([...files]);
  }

  function hover(event: DragEvent): void {
    event.preventDefault();
    setIsOver(true);
  }

  function drop(event: DragEvent): void {
    event.preventDefault();
    setIsOver(false);
    take(event.dataTransfer.files);
  }

  return (
    <Root onDragOver={hover} onDragLeave={() => setIsOver(false)} onDrop={drop}>
      <Input
        type="file"
        title=""
        accept={acceptOf(rule)}
        data-over={isOver}
        {...useFieldControl()}
        {...input}
        onChange={({ target }) => {
          take(target.files);
          // Otherwise choosing the same file again would do nothing.
          target.value = '';
        }}
      />
      <Face css={css}>{children}</Face>
    </Root>
  );
}
