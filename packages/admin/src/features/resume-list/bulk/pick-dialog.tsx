import { ApiError } from '@jazb/core/client';
import { Box, Callout, Dialog, type Option, OptionSearch, Row, Spinner } from '@jazb/ui';
import { type ReactElement, type ReactNode, useState } from 'react';

interface PickDialogProps {
  title: string;
  description?: string;
  options: Option<number>[];
  chosen?: number[];
  /** Why there are no options yet. */
  status?: string;
  footer?: ReactNode;
  /** The dialog closes when this succeeds, and otherwise says why. */
  onPick: (id: number) => Promise<void>;
  onClose: () => void;
}

/** A choice that acts at once: type a few letters, and press Enter. */
export function PickDialog({
  options,
  chosen = [],
  status,
  onPick,
  ...dialog
}: PickDialogProps): ReactElement {
  const [isPending, setPending] = useState(false);
  const [failure, setFailure] = useState<string>();

  async function pick(id: number): Promise<void> {
    if (isPending) return;
    setPending(true);
    try {
      await onPick(id);
      dialog.onClose();
    } catch (error) {
      if (!(error instanceof ApiError)) throw error;
      setFailure(error.message);
    } finally {
      setPending(false);
    }
  }

  return (
    <Dialog
      open
      flush
      size="sm"
      headerActions={
        isPending && (
          <Row css={{ height: 28 }}>
            <Spinner />
          </Row>
        )
      }
      {...dialog}
    >
      <Box aria-busy={isPending} css={{ padding: '0 $2 $2' }}>
        {failure && <Callout tone="danger">{failure}</Callout>}
        <OptionSearch options={options} chosen={chosen} onPick={pick} emptyText={status} />
      </Box>
    </Dialog>
  );
}
