import { listMembers } from '@jazb/core/contract/members';
import { listRoles } from '@jazb/core/contract/roles';
import {
  Badge,
  Button,
  Combobox,
  EmptyState,
  Inline,
  SearchInput,
  useNumberFormat,
} from '@jazb/ui';
import { useLingui } from '@lingui/react/macro';
import { MailPlus, Plus, SearchX } from 'lucide-react';
import { type ReactElement, useState } from 'react';
import { Link } from 'react-router';
import { LoadedPages, Page, useIdParam, usePagedOperation, useSearchParam } from '../../shared';
import { DepartmentSelect, optionOf, useChoices } from '../../shared/catalogue';
import { AddMemberDialog } from './add-member-dialog';
import { MemberTable } from './member-table';

const filter = { flex: '1 1 150px', '@sm': { maxWidth: 220 } };

export function MembersPage(): ReactElement {
  const { t } = useLingui();
  const format = useNumberFormat();
  const [q, setQ] = useSearchParam('q');
  const [roleId, setRoleId] = useIdParam('roleId');
  const [departmentId, setDepartmentId] = useIdParam('departmentId');
  const [isAdding, setIsAdding] = useState(false);
  const roles = useChoices(listRoles);
  const pages = usePagedOperation(
    listMembers,
    { q, roleId, departmentId },
    // A row fills the edit form, and one cached before a role was deleted would name that role.
    { keepPreviousData: true, fresh: true },
  );

  const nobody = (
    <EmptyState
      tone="neutral"
      icon={<SearchX />}
      title={t`No member matches`}
      action={
        <Button asChild>
          <Link to="/setting/members">{t`Clear the filters`}</Link>
        </Button>
      }
    />
  );

  return (
    <Page
      title={t`Members`}
      meta={pages.query.data && <Badge>{format.number(pages.query.data.total)}</Badge>}
      actions={
        <>
          <Button icon={<Plus />} onClick={() => setIsAdding(true)}>{t`Add directly`}</Button>
          <Button asChild variant="primary" icon={<MailPlus />}>
            <Link to="/setting/invitation/invite">{t`Invite a colleague`}</Link>
          </Button>
        </>
      }
    >
      <Inline>
        <SearchInput
          value={q}
          onChange={setQ}
          aria-label={t`Search the members`}
          placeholder={t`Search the members`}
          css={{ flex: '2 1 240px', '@sm': { maxWidth: 320 } }}
        />
        <Combobox
          clearable
          aria-label={t`Role`}
          placeholder={t`All roles`}
          options={roles.choices.map(optionOf)}
          value={roleId}
          onChange={setRoleId}
          css={filter}
          {...roles.status}
        />
        <DepartmentSelect
          clearable
          aria-label={t`Department`}
          placeholder={t`All departments`}
          value={departmentId}
          onChange={setDepartmentId}
          css={filter}
        />
      </Inline>
      <LoadedPages pages={pages} notFound={nobody} empty={nobody}>
        {(rows) => <MemberTable members={rows} />}
      </LoadedPages>
      {isAdding && <AddMemberDialog onClose={() => setIsAdding(false)} />}
    </Page>
  );
}
