import type { MessagePreview, previewMessages } from '@jazb/core/contract/messages';
import type { InputOf, Operation } from '@jazb/core/contract/operation';
import { useEffect, useState } from 'react';
import { useOperation } from '../../shared';

export type SendingInput = InputOf<typeof previewMessages>;

export interface Preview {
  data?: MessagePreview;
  failure?: string;
  /** `data` is for the words as they now stand. */
  isCurrent: boolean;
}

const typingPauseMs = 300;

/** Who would get this, and at what cost. It follows the typing, and waits while that is not valid. */
export function usePreview<Op extends Operation & Pick<typeof previewMessages, 'output'>>(
  operation: Op,
  input: InputOf<Op>,
): Preview {
  const wanted = operation.input.safeParse(input).success ? JSON.stringify(input) : null;
  const [asked, setAsked] = useState(wanted);
  useEffect(() => {
    const timer = setTimeout(() => setAsked(wanted), typingPauseMs);
    return () => clearTimeout(timer);
  }, [wanted]);
  const { data, error, isLoading } = useOperation<
    Operation & Pick<typeof previewMessages, 'output'>
  >(operation, asked && JSON.parse(asked), {
    fresh: true,
    keepPreviousData: true,
  });
  if (!wanted) return { isCurrent: false };
  if (error) return { failure: error.message, isCurrent: false };
  return { data, isCurrent: Boolean(data) && asked === wanted && !isLoading };
}
