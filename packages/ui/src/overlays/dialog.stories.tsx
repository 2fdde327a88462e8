import type { Meta, StoryObj } from '@storybook/react-vite';
import { Controlled } from '../../.storybook/controlled';
import { Opener } from '../../.storybook/opener';
import { cities } from '../../.storybook/samples';
import { Button, Combobox, DateTimePicker, Dialog, Stack } from '..';

export default { title: 'Overlays/Dialog' } satisfies Meta;

export const Default: StoryObj = {
  render: () => (
    <Opener label="دعوت به مصاحبه">
      {(modal) => (
        <Dialog
          {...modal}
          title="دعوت به مصاحبه"
          description="زمان و مکان برای سارا محمدی پیامک می‌شود."
          onSubmit={modal.onClose}
          footer={
            <>
              <Button onClick={modal.onClose}>انصراف</Button>
              <Button type="submit" variant="primary">
                ارسال دعوت
              </Button>
            </>
          }
        >
          <Stack>
            <Controlled<string | null> required label="زمان" initial={null}>
              {(field) => <DateTimePicker {...field} />}
            </Controlled>
            <Controlled<number | null> label="شهر" initial={null}>
              {(field) => <Combobox {...field} options={cities} />}
            </Controlled>
          </Stack>
        </Dialog>
      )}
    </Opener>
  ),
};
