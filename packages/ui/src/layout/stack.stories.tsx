import type { Meta, StoryObj } from '@storybook/react-vite';
import { candidates } from '../../.storybook/samples';
import { Avatar, Card, Grid, Row, Stack, Text } from '..';

export default { title: 'Layout/Stack' } satisfies Meta;

export const Default: StoryObj = {
  render: () => (
    <Grid columns={2}>
      {candidates.map(({ id, name, job }) => (
        <Card key={id} padding="sm">
          <Row gap={3}>
            <Avatar name={name} />
            <Stack gap={0}>
              <Text weight="medium">{name}</Text>
              <Text size="sm" tone="muted">
                {job}
              </Text>
            </Stack>
          </Row>
        </Card>
      ))}
    </Grid>
  ),
};
