import type { Meta, StoryObj } from '@storybook/react-vite';
import { CodeBlock } from '..';

export default { title: 'Display/CodeBlock' } satisfies Meta;

export const Default: StoryObj = {
  render: () => (
    <CodeBlock
      title="کد نصب در وب‌سایت"
      code='<script async src="https://jobs.example.com/embed/jobboard.js" data-company="demo"></script>'
    />
  ),
};
