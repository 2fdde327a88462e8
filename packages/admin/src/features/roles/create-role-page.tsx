import { useLingui } from '@lingui/react/macro';
import type { ReactElement } from 'react';
import { Page } from '../../shared';
import { rolesPath } from './role';
import { RoleForm } from './role-form';

export function CreateRolePage(): ReactElement {
  const { t } = useLingui();
  return (
    <Page layout="narrow" title={t`New role`} back={{ to: rolesPath, label: t`Roles` }}>
      <RoleForm />
    </Page>
  );
}
