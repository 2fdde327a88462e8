import type { MemberRow } from '@jazb/core/contract/members';
import { Avatar, Badge, Inline, Ltr, Row, Stack, Text, useNumberFormat } from '@jazb/ui';
import { useLingui } from '@lingui/react/macro';
import { Pencil, UserRoundX } from 'lucide-react';
import { type ReactElement, useState } from 'react';
import { useProfile } from '../../shared';
import { ActionButton, CatalogueTable, TwoLines } from '../../shared/catalogue';
import { EditMemberDialog } from './edit-member-dialog';
import { RemoveMemberDialog } from './remove-member-dialog';

function Person({ member }: { member: MemberRow }): ReactElement {
  const { t } = useLingui();
  const { id, firstName, lastName, img, post, personnelCode } = member;
  const name = `${firstName} ${lastName}`;
  const code = useNumberFormat().digits(personnelCode ?? '');
  return (
    <Row gap={3}>
      <Row aria-hidden css={{ flex: 'none' }}>
        <Avatar name={name} src={img} />
      </Row>
      <Stack gap={0} align="start">
        <Inline>
          <Text as="bdi" weight="medium">
            {name}
          </Text>
          {useProfile().user.userId === id && <Badge>{t`You`}</Badge>}
        </Inline>
        <Inline css={{ rowGap: 0, color: '$textMuted', fontSize: '$sm' }}>
          {post && <bdi>{post}</bdi>}
          {code && <Text tone="faint">{t`Code ${code}`}</Text>}
        </Inline>
      </Stack>
    </Row>
  );
}

export function MemberTable({ members }: { members: MemberRow[] }): ReactElement {
  const { t } = useLingui();
  const format = useNumberFormat();
  const [editing, setEditing] = useState<MemberRow>();
  const [removing, setRemoving] = useState<MemberRow>();

  function actionsOf(member: MemberRow): ReactElement {
    const name = `${member.firstName} ${member.lastName}`;
    const refusal = member.isWithinReach
      ? undefined
      : t`This member has rights that you do not have, so you cannot change or remove them.`;
    const lastSenior = member.isLastSenior
      ? t`This is the company's last senior user. Make someone else a senior user first.`
      : undefined;
    return (
      <>
        <ActionButton
          label={t`Change the access of ${name}`}
          icon={<Pencil />}
          refusal={refusal}
          onClick={() => setEditing(member)}
        />
        <ActionButton
          label={t`Remove ${name}`}
          icon={<UserRoundX />}
          refusal={refusal ?? lastSenior}
          onClick={() => setRemoving(member)}
        />
      </>
    );
  }

  return (
    <>
      <CatalogueTable
        label={t`Members`}
        entries={members}
        columns={[
          { header: t`Member`, cell: (member) => <Person member={member} /> },
          {
            header: t`Role and department`,
            cell: ({ role, department }) => (
              <TwoLines first={role.name} second={department?.name} />
            ),
          },
          {
            header: t`Contact details`,
            cell: ({ mobile, email }) => (
              <TwoLines
                first={mobile && <Ltr>{format.digits(mobile)}</Ltr>}
                second={email && <Ltr>{email}</Ltr>}
              />
            ),
          },
        ]}
        actions={actionsOf}
      />
      {editing && <EditMemberDialog member={editing} onClose={() => setEditing(undefined)} />}
      {removing && <RemoveMemberDialog member={removing} onClose={() => setRemoving(undefined)} />}
    </>
  );
}
