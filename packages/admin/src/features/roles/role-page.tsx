import { type GrantableRight, rightWording } from '@jazb/core/access';
import { listRoles } from '@jazb/core/contract/roles';
import { Button, Callout, Card, CardHeader, Grid, Row, Stack, Text } from '@jazb/ui';
import { plural } from '@lingui/core/macro';
import { useLingui } from '@lingui/react/macro';
import { CircleCheck, Minus, Pencil, UsersRound } from 'lucide-react';
import type { ReactElement } from 'react';
import { Link } from 'react-router';
import { Loaded, NotFound, Page, useCan, useIdParam, useOperation } from '../../shared';
import { groupedRights, type Role, rolesPath, useChangeRefusal } from './role';

function RightLine({ right, isHeld }: { right: GrantableRight; isHeld: boolean }): ReactElement {
  const { t, i18n } = useLingui();
  const { title, explanation } = rightWording[right];
  const Mark = isHeld ? CircleCheck : Minus;
  return (
    <Row as="li" align="start">
      <Text tone={isHeld ? 'success' : 'faint'} css={{ flex: 'none', paddingBlockStart: 3 }}>
        <Mark size={18} role="img" aria-label={isHeld ? t`Allowed` : t`Not allowed`} />
      </Text>
      <Stack gap={0}>
        <Text {...(isHeld ? { weight: 'bold' } : { tone: 'faint' })}>{i18n._(title)}</Text>
        <Text size="xs" tone="faint">
          {i18n._(explanation)}
        </Text>
      </Stack>
    </Row>
  );
}

function RoleRights({ role, refusal }: { role: Role; refusal?: string }): ReactElement {
  const { t, i18n } = useLingui();
  return (
    <Stack>
      {refusal && (
        <Callout>
          {refusal}{' '}
          {role.isSenior && t`It alone can read the audit log and override a request's approvers.`}
        </Callout>
      )}
      {groupedRights.map(({ id, title, rights }) => (
        <Card key={id} padding="lg">
          <CardHeader title={i18n._(title)} />
          <Grid as="ul" columns={2}>
            {rights.map((right) => (
              <RightLine key={right} right={right} isHeld={role.rights.includes(right)} />
            ))}
          </Grid>
        </Card>
      ))}
    </Stack>
  );
}

export function RolePage(): ReactElement {
  const { t } = useLingui();
  const [roleId] = useIdParam('roleId');
  const query = useOperation(listRoles, {});
  const role = query.data?.data.find(({ id }) => id === roleId);
  const refusalOf = useChangeRefusal();
  const refusal = role && refusalOf(role);
  const canSeeMembers = useCan('members.manage');
  const count = role?.memberCount ?? 0;

  const actions = role && (
    <>
      {canSeeMembers && count > 0 && (
        <Button asChild icon={<UsersRound />}>
          <Link to={`/setting/members?roleId=${role.id}`}>
            {t`${plural(count, { one: '# member', other: '# members' })}`}
          </Link>
        </Button>
      )}
      {!refusal && (
        <Button asChild variant="primary" icon={<Pencil />}>
          <Link to={`${rolesPath}/edit?roleId=${role.id}`}>{t`Edit the role`}</Link>
        </Button>
      )}
    </>
  );

  return (
    <Page
      layout="narrow"
      title={role?.name ?? t`Role`}
      description={role?.description}
      back={{ to: rolesPath, label: t`Roles` }}
      actions={actions}
    >
      <Loaded query={query}>
        {() => (role ? <RoleRights role={role} refusal={refusal} /> : <NotFound />)}
      </Loaded>
    </Page>
  );
}
