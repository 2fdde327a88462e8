import { listDepartments } from '@jazb/core/contract/departments';
import type { InputOf } from '@jazb/core/contract/operation';
import type { RequestDetail } from '@jazb/core/contract/request-shapes';
import { createRequest, updateRequest } from '@jazb/core/contract/requests';
import { toast } from '@jazb/ui';
import { useEffect } from 'react';
import { useNavigate } from 'react-router';
import { type OperationForm, useOperationForm, useProfile } from '../../../shared';
import { useChoices } from '../../../shared/catalogue';
import { requestPath } from '../paths';

export type RequestFormState = OperationForm<InputOf<typeof createRequest>>;

const mediumPriority = 2;

export interface RequestFormProps {
  /** The one being edited. */
  request?: RequestDetail;
  /** An earlier one, which a new request starts from. */
  earlier?: RequestDetail;
}

export function useRequestForm({ request, earlier }: RequestFormProps): RequestFormState {
  const navigate = useNavigate();
  const { user } = useProfile();
  const start = request ?? earlier;
  const form = useOperationForm({
    schema: createRequest.input,
    defaultValues: {
      title: start?.title ?? '',
      headcount: start?.headcount ?? 1,
      priority: start?.priority ?? mediumPriority,
      reason: start?.reason ?? '',
      duties: start?.duties ?? '',
      categoryId: start?.categoryId ?? null,
      provinceId: start?.provinceId ?? null,
      cityId: start?.cityId ?? null,
      cooperationTypeId: start?.cooperationTypeId ?? null,
      neededBy: request?.neededBy ?? null,
      departmentId: request ? null : (earlier?.department?.id ?? user.departmentId),
    },
    async onSubmit({ departmentId, ...details }, send) {
      const { id, message } = request
        ? { ...(await send(updateRequest, { ...details, id: request.id })), id: request.id }
        : await send(createRequest, { ...details, departmentId });
      toast.success(message);
      await navigate(requestPath(id), { replace: true });
    },
  });

  const headed = useChoices(listDepartments).choices.find(({ head }) => head?.id === user.userId);
  const fallbackId = request || user.departmentId ? undefined : headed?.id;
  const { getValues, resetField } = form;
  useEffect(() => {
    if (fallbackId && !getValues('departmentId')) {
      resetField('departmentId', { defaultValue: fallbackId });
    }
  }, [fallbackId, getValues, resetField]);
  return form;
}

/** A form's numbers are typed as they may be sent: as numbers or as text. */
export function numberOf(value: number | string | null | undefined): number | null {
  return value === null || value === undefined || value === '' ? null : Number(value);
}
