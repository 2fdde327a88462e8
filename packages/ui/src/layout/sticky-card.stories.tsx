import type { Meta, StoryObj } from '@storybook/react-vite';
import { jobDescription } from '../../.storybook/samples';
import { Button, Card, Grid, RichText, StickyCard } from '..';

export default { title: 'Layout/StickyCard' } satisfies Meta;

export const Default: StoryObj = {
  render: () => (
    <Grid columns={2}>
      <Card css={{ minHeight: 1400 }}>
        <RichText html={jobDescription} />
      </Card>
      <StickyCard>
        <Button fullWidth variant="primary">
          ارسال رزومه
        </Button>
      </StickyCard>
    </Grid>
  ),
};
