/** @jsxImportSource preact */
import { Button, control } from '@jazb/ui/embed';
import { msg } from '@lingui/core/macro';
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { useBoard } from '../board/board-context';
import { linkTo } from '../board/use-route';

export function ShareLink({ jobId }: { jobId: number }): VNode {
  const { say } = useBoard();
  const [outcome, setOutcome] = useState<'copied' | 'refused'>();
  const link = linkTo(jobId);

  const copy = async (): Promise<void> => {
    try {
      await navigator.clipboard.writeText(link);
      setOutcome('copied');
    } catch {
      // Plain HTTP pages and frames have no clipboard, so the link is shown to copy by hand.
      setOutcome('refused');
    }
  };

  const isCopied = outcome === 'copied';
  return (
    <>
      <Button icon={isCopied ? 'check' : 'link'} aria-live="polite" onClick={copy}>
        {say(isCopied ? msg`Link copied` : msg`Copy link`)}
      </Button>
      {outcome === 'refused' && (
        <input
          class={control}
          dir="ltr"
          readOnly
          aria-label={say(msg`Link to this job`)}
          value={link}
          onFocus={({ currentTarget }) => currentTarget.select()}
        />
      )}
    </>
  );
}
