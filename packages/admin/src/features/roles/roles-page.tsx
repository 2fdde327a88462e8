import { grantableRights } from '@jazb/core/access';
import { copyRole, listRoles } from '@jazb/core/contract/roles';
import { Stack, Text, TextLink, toast, useNumberFormat } from '@jazb/ui';
import { useLingui } from '@lingui/react/macro';
import { CopyPlus } from 'lucide-react';
import { type ReactElement, useState } from 'react';
import { Link, useNavigate } from 'react-router';
import { call, ignoreApiError, useOperation } from '../../shared';
import { ActionButton, CataloguePage } from '../../shared/catalogue';
import { DeleteRoleDialog } from './delete-role-dialog';
import { outOfReach, type Role, rolesPath, useChangeRefusal } from './role';

function CopyAction({ role: { id, name, isWithinReach } }: { role: Role }): ReactElement {
  const { t, i18n } = useLingui();
  const navigate = useNavigate();
  const [isCopying, setIsCopying] = useState(false);

  async function copy(): Promise<void> {
    setIsCopying(true);
    const made = await call(copyRole, { id }).finally(() => setIsCopying(false));
    toast.success(made.message);
    navigate(`${rolesPath}/edit?roleId=${made.id}`);
  }

  return (
    <ActionButton
      label={t`Copy ${name}`}
      icon={<CopyPlus />}
      loading={isCopying}
      refusal={isWithinReach ? undefined : i18n._(outOfReach)}
      onClick={() => copy().catch(ignoreApiError)}
    />
  );
}

function RoleName({ id, name, description }: Role): ReactElement {
  return (
    <Stack gap={0} align="start">
      <TextLink asChild tone="default">
        <Link to={`${rolesPath}/show?roleId=${id}`} dir="auto">
          {name}
        </Link>
      </TextLink>
      {description && (
        <Text as="bdi" size="sm" tone="muted">
          {description}
        </Text>
      )}
    </Stack>
  );
}

export function RolesPage(): ReactElement {
  const { t } = useLingui();
  const format = useNumberFormat();
  const refusalOf = useChangeRefusal();

  function countRights({ isSenior, rights }: Role): string {
    const [held, total] = [format.number(rights.length), format.number(grantableRights.length)];
    return isSenior ? t`Every right` : t`${held} of ${total}`;
  }

  return (
    <CataloguePage
      title={t`Roles`}
      description={t`A member's role decides what they can see and do.`}
      query={useOperation(listRoles, {})}
      addLabel={t`New role`}
      empty={{ title: t`No roles yet` }}
      columns={[
        { header: t`Role`, cell: (role) => <RoleName {...role} /> },
        { header: t`Rights`, cell: countRights },
        { header: t`Members`, cell: ({ memberCount }) => format.number(memberCount) },
      ]}
      actions={(role) => <CopyAction role={role} />}
      editor={{
        pathOf: (role) => (role ? `${rolesPath}/edit?roleId=${role.id}` : `${rolesPath}/create`),
      }}
      remover={DeleteRoleDialog}
      editRefusal={refusalOf}
      deleteRefusal={refusalOf}
    />
  );
}
