import { deleteDepartment, listDepartments } from '@jazb/core/contract/departments';
import { Text, TextLink, useNumberFormat } from '@jazb/ui';
import { useLingui } from '@lingui/react/macro';
import { Network } from 'lucide-react';
import type { ReactElement } from 'react';
import { Link } from 'react-router';
import { useOperation } from '../../shared';
import { CataloguePage } from '../../shared/catalogue';
import { DepartmentDialog } from './department-dialog';

export function DepartmentsPage(): ReactElement {
  const { t } = useLingui();
  const format = useNumberFormat();
  return (
    <CataloguePage
      title={t`Departments`}
      description={t`Members, recruitment requests and jobs can each belong to a department.`}
      query={useOperation(listDepartments, {})}
      addLabel={t`New department`}
      empty={{
        icon: <Network />,
        title: t`No departments yet`,
        description: t`Add the parts of your company, such as sales or engineering.`,
      }}
      columns={[
        {
          header: t`Department name`,
          cell: ({ name }) => (
            <Text as="bdi" weight="medium">
              {name}
            </Text>
          ),
        },
        { header: t`Department head`, cell: ({ head }) => head && <bdi>{head.name}</bdi> },
        {
          header: t`Members`,
          cell: ({ id, memberCount }) => (
            <TextLink asChild>
              <Link to={`/setting/members?departmentId=${id}`}>{format.number(memberCount)}</Link>
            </TextLink>
          ),
        },
      ]}
      editor={DepartmentDialog}
      remover={deleteDepartment}
      deleteNote={() =>
        t`Its members and jobs stay, with no department. Earlier requests keep its name.`
      }
    />
  );
}
