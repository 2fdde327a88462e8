import { ApiError } from '@jazb/core/client';
import { getSchedule, pickSlot } from '@jazb/core/contract/self-scheduling';
import { Button, Callout, Stack, styled, useFormat } from '@jazb/ui';
import { read, revalidate } from '@jazb/ui/app';
import { useLingui } from '@lingui/react/macro';
import { type FormEvent, type ReactElement, useState } from 'react';
import { SlotPicker } from './slot-picker';

const Footer = styled(Stack, {
  position: 'sticky',
  insetBlockEnd: 0,
  gap: '$2',
  paddingBlock: '$3',
  backgroundColor: '$canvas',
});

interface PickFormProps {
  token: string;
  slots: string[];
  onPicked: () => void;
  /** Given when there is already a time to keep. */
  onKeep?: () => void;
}

export function PickForm({ token, slots, onPicked, onKeep }: PickFormProps): ReactElement {
  const { t } = useLingui();
  const format = useFormat();
  const [chosen, setChosen] = useState<string>();
  const [failure, setFailure] = useState<string>();
  const [isSending, setIsSending] = useState(false);
  // Someone else may have taken it since.
  const startsAt = slots.find((slot) => slot === chosen);
  const when = startsAt && format.dateTime(startsAt);

  async function submit(event: FormEvent): Promise<void> {
    event.preventDefault();
    if (!startsAt) return;
    setIsSending(true);
    try {
      await read(pickSlot, { token, startsAt });
      await revalidate(getSchedule);
      onPicked();
    } catch (error) {
      if (!(error instanceof ApiError)) throw error;
      setFailure(error.message);
      await revalidate(getSchedule);
    } finally {
      setIsSending(false);
    }
  }

  function choose(slot: string | undefined): void {
    setChosen(slot);
    setFailure(undefined);
  }

  return (
    <Stack as="form" onSubmit={submit}>
      <SlotPicker slots={slots} value={startsAt} onChange={choose} />
      <Footer>
        {failure && <Callout tone="danger">{failure}</Callout>}
        <Button type="submit" size="lg" variant="primary" disabled={!when} loading={isSending}>
          {when ? t`Confirm ${when}` : t`Pick a time to go on`}
        </Button>
        {onKeep && (
          <Button size="lg" variant="ghost" onClick={onKeep}>{t`Keep my present time`}</Button>
        )}
      </Footer>
    </Stack>
  );
}
