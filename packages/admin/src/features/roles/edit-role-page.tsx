import { listRoles } from '@jazb/core/contract/roles';
import { useLingui } from '@lingui/react/macro';
import type { ReactElement } from 'react';
import { Navigate } from 'react-router';
import { Loaded, NotFound, Page, useIdParam, useOperation } from '../../shared';
import { rolesPath, useChangeRefusal } from './role';
import { RoleForm } from './role-form';

export function EditRolePage(): ReactElement {
  const { t } = useLingui();
  const [roleId] = useIdParam('roleId');
  const query = useOperation(listRoles, {}, { fresh: true });
  const role = query.data?.data.find(({ id }) => id === roleId);
  const refusalOf = useChangeRefusal();

  function renderForm(): ReactElement {
    if (!role) return <NotFound />;
    // That page says why it cannot be edited.
    if (refusalOf(role)) return <Navigate to={`${rolesPath}/show?roleId=${role.id}`} replace />;
    return <RoleForm key={role.id} role={role} />;
  }

  return (
    <Page layout="narrow" title={t`Edit the role`} back={{ to: rolesPath, label: t`Roles` }}>
      <Loaded query={query}>{renderForm}</Loaded>
    </Page>
  );
}
