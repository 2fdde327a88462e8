import type { Meta, StoryObj } from '@storybook/react-vite';
import { Controlled } from '../../.storybook/controlled';
import { Row, SortableList } from '..';

export default { title: 'Lists/SortableList' } satisfies Meta;

const steps = ['بررسی رزومه', 'مصاحبه', 'پیشنهاد همکاری'].map((key) => ({ key }));

export const Default: StoryObj = {
  render: () => (
    <Controlled initial={steps}>
      {({ value, onChange }) => (
        <SortableList
          aria-label="مراحل"
          value={value}
          onChange={onChange}
          nameOf={({ key }) => key}
          renderItem={({ key }) => <Row css={{ minHeight: '$controlMd' }}>{key}</Row>}
        />
      )}
    </Controlled>
  ),
};
