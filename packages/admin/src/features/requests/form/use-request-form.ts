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

export function useRequestForm(request: RequestDetail | undefined): RequestFormState {
  const navigate = useNavigate();
  const { user } = useProfile();
  const form = useOperationForm({
    schema: createRequest.input,
    defaultValues: {
      title: request?.title ?? '',
      headcount: request?.headcount ?? 1,
      priority: request?.priority ?? mediumPriority,
      reason: request?.reason ?? '',
      duties: request?.duties ?? '',
      categoryId: request?.categoryId ?? null,
      provinceId: request?.provinceId ?? null,
      cityId: request?.cityId ?? null,
      cooperationTypeId: request?.cooperationTypeId ?? null,
      neededBy: request?.neededBy ?? null,
      departmentId: request ? null : user.departmentId,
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
