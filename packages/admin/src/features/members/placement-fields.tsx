import type { placementInput } from '@jazb/core/contract/members';
import { Box, IconButton, Row, TextInput } from '@jazb/ui';
import { useLingui } from '@lingui/react/macro';
import { Plus } from 'lucide-react';
import { type ReactElement, useState } from 'react';
import { useFormContext } from 'react-hook-form';
import type * as z from 'zod/mini';
import { FormField } from '../../shared';
import { DepartmentSelect } from '../../shared/catalogue';
import { DepartmentDialog } from '../departments';
import { RoleSelect } from '../roles';

type Placement = z.input<z.ZodMiniObject<typeof placementInput>>;

export const blankPlacement: Placement = {
  roleId: null,
  departmentId: null,
  post: '',
  personnelCode: '',
};

/** Four cells for a grid. */
export function PlacementFields(): ReactElement {
  const { t } = useLingui();
  const form = useFormContext<Placement>();
  const [isAdding, setAdding] = useState(false);
  return (
    <>
      <FormField form={form} name="roleId" label={t`Role`} required>
        {(field) => <RoleSelect {...field} />}
      </FormField>
      <FormField form={form} name="departmentId" label={t`Department`}>
        {(field) => (
          <Row gap={1}>
            <Box grow>
              <DepartmentSelect {...field} clearable />
            </Box>
            <IconButton label={t`New department`} icon={<Plus />} onClick={() => setAdding(true)} />
          </Row>
        )}
      </FormField>
      <FormField form={form} name="post" label={t`Position`}>
        {(field) => <TextInput {...field} autoComplete="off" />}
      </FormField>
      <FormField form={form} name="personnelCode" label={t`Personnel code`}>
        {(field) => <TextInput {...field} autoComplete="off" />}
      </FormField>
      {isAdding && (
        <DepartmentDialog
          onSaved={(id) => form.setValue('departmentId', id, { shouldDirty: true })}
          onClose={() => setAdding(false)}
        />
      )}
    </>
  );
}
