import type { Meta, StoryObj } from '@storybook/react-vite';
import { Controlled } from '../../.storybook/controlled';
import { Button, Row, Wizard } from '..';

export default { title: 'Navigation/Wizard' } satisfies Meta;

export const Default: StoryObj = {
  render: () => (
    <Controlled initial={1}>
      {({ value, onChange }) => (
        <Wizard
          steps={['مشخصات شغل', 'فرم رزومه', 'مراحل', 'انتشار']}
          current={value}
          onStepChange={onChange}
        >
          <Row justify="end">
            <Button variant="primary" disabled={value === 3} onClick={() => onChange(value + 1)}>
              ادامه
            </Button>
          </Row>
        </Wizard>
      )}
    </Controlled>
  ),
};

export const InAnyOrder: StoryObj = {
  render: () => (
    <Controlled initial={2}>
      {({ value, onChange }) => (
        <Wizard
          anyOrder
          steps={['مشخصات شغل', 'فرم رزومه', 'مراحل', 'تیم استخدام']}
          invalid={[0]}
          current={value}
          onStepChange={onChange}
        />
      )}
    </Controlled>
  ),
};
