import type { Meta, StoryObj } from '@storybook/react-vite';
import { Button, Tooltip } from '..';

export default { title: 'Overlays/Tooltip' } satisfies Meta;

export const Default: StoryObj = {
  render: () => (
    <Tooltip content="فقط تأییدکنندگان این مرحله می‌توانند رزومه را جابه‌جا کنند.">
      <Button aria-disabled>مرحله بعد</Button>
    </Tooltip>
  ),
};
