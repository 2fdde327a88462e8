import { emergencyLevels } from '@jazb/core/domain';
import type { Meta, StoryObj } from '@storybook/react-vite';
import { EmergencyBar, Inline } from '..';

export default { title: 'Display/EmergencyBar' } satisfies Meta;

export const Default: StoryObj = {
  render: () => (
    <Inline gap={6}>
      {emergencyLevels.map((level) => (
        <EmergencyBar key={level} level={level} />
      ))}
    </Inline>
  ),
};
