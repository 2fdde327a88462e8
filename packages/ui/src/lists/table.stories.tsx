import type { Meta, StoryObj } from '@storybook/react-vite';
import { Controlled } from '../../.storybook/controlled';
import { candidates } from '../../.storybook/samples';
import { Avatar, Badge, Row, Table, Td, Text, Th, Tr } from '..';

export default { title: 'Lists/Table' } satisfies Meta;

export const Default: StoryObj = {
  render: () => (
    <Controlled<boolean> initial>
      {({ value: isAscending, onChange }) => (
        <Table stacked label="متقاضیان">
          <thead>
            <tr>
              <Th
                sort={isAscending ? 'ascending' : 'descending'}
                onSort={() => onChange(!isAscending)}
              >
                نام
              </Th>
              <Th>فرصت شغلی</Th>
              <Th>مرحله</Th>
            </tr>
          </thead>
          <tbody>
            {[...candidates]
              .sort((a, b) => a.name.localeCompare(b.name, 'fa') * (isAscending ? 1 : -1))
              .map(({ id, name, job, step }) => (
                <Tr key={id}>
                  <Td>
                    <Row>
                      <Avatar name={name} />
                      <Text weight="medium">{name}</Text>
                    </Row>
                  </Td>
                  <Td label="فرصت شغلی">{job}</Td>
                  <Td label="مرحله">
                    <Badge tone="accent">{step}</Badge>
                  </Td>
                </Tr>
              ))}
          </tbody>
        </Table>
      )}
    </Controlled>
  ),
};
