import { getFileLink } from '@jazb/core/contract/files';
import type { AnswerOf } from '@jazb/core/contract/operation';
import { useState } from 'react';
import { type Query, read, useQuery } from '../../../shared';

let showings = 0;

/** A link lasts five minutes, so each showing of a file asks for its own. */
export function useFileLink(id: number): Query<AnswerOf<typeof getFileLink>> {
  const [showing] = useState(() => ++showings);
  return useQuery(getFileLink, { id, showing }, () => read(getFileLink, { id }), {
    revalidateOnFocus: false,
    revalidateOnReconnect: false,
  });
}
