import { ApiError } from '@jazb/core/client';
import type { InputOf } from '@jazb/core/contract/operation';
import type { RequestDetail } from '@jazb/core/contract/request-shapes';
import type { confirmRequest } from '@jazb/core/contract/requests';
import { longText } from '@jazb/core/fields';
import { toast } from '@jazb/ui';
import { msg } from '@lingui/core/macro';
import { useState } from 'react';
import * as z from 'zod/mini';
import { type OperationForm, useOperationForm } from '../../../shared';
import { decisions, type Intent } from './decisions';

type DecisionValues = InputOf<typeof confirmRequest> & {
  until?: string | null;
  stepIndex?: number | null;
};

export interface DecisionOptions {
  intent: Intent;
  request: RequestDetail;
  initialNote: string;
  reload: () => Promise<RequestDetail | undefined>;
  /** Gets the note, if it was not sent. */
  onClose: (unsentNote: string) => void;
}

const overrideNote = { note: longText(msg`Reason for overriding`) };

export function useDecisionForm({
  intent: { decision, isOverride },
  request,
  initialNote,
  reload,
  onClose,
}: DecisionOptions): { form: OperationForm<DecisionValues>; wasOvertaken: boolean } {
  const [wasOvertaken, setWasOvertaken] = useState(false);
  // Each operation's own schema checks the field that it adds to a confirmation's.
  const operation = decisions[decision].operation as typeof confirmRequest;
  const form = useOperationForm<DecisionValues>({
    schema: isOverride ? z.extend(operation.input, overrideNote) : operation.input,
    // The round is the one on screen when the dialog opened, whatever is fetched behind it.
    defaultValues: {
      id: request.id,
      round: request.round,
      override: isOverride,
      note: initialNote,
      ...(decision === 'postpone' && { until: null }),
      ...(decision === 'changeStep' && { stepIndex: null }),
    },
    async onSubmit(values, send) {
      try {
        const { message } = await send(operation, values);
        await reload();
        toast.success(message);
        onClose('');
      } catch (error) {
        // A 403 here means that a stand-in, or the approver, has just used the same seat.
        if (!(error instanceof ApiError) || ![403, 409].includes(error.code)) throw error;
        const latest = await reload();
        const isChanged =
          latest && (latest.round !== values.round || latest.log.length > request.log.length);
        if (!isChanged) throw error;
        form.setValue('round', latest.round);
        setWasOvertaken(true);
      }
    },
  });
  return { form, wasOvertaken };
}
