import { type ReactElement, useState } from 'react';
import { Button } from '../src';

interface OpenerProps {
  label: string;
  children: (modal: { open: boolean; onClose: () => void }) => ReactElement;
}

export function Opener({ label, children }: OpenerProps): ReactElement {
  const [open, setOpen] = useState(false);
  return (
    <>
      <Button aria-haspopup="dialog" onClick={() => setOpen(true)}>
        {label}
      </Button>
      {children({ open, onClose: () => setOpen(false) })}
    </>
  );
}
