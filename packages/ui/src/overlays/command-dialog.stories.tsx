import type { Meta, StoryObj } from '@storybook/react-vite';
import { useState } from 'react';
import { Opener } from '../../.storybook/opener';
import { CommandDialog } from '..';

export default { title: 'Overlays/CommandDialog' } satisfies Meta;

const options = [
  { id: 'jobs', text: 'فرصت‌های شغلی', group: 'صفحه‌ها' },
  { id: 'tags', text: 'برچسب‌ها', description: 'تنظیمات', group: 'صفحه‌ها' },
  { id: 'sara', text: 'سارا محمدی', description: 'کارشناس فروش', group: 'متقاضیان' },
];

export const Default: StoryObj = {
  render: function Story() {
    const [query, setQuery] = useState('');
    const found = options.filter(({ text }) => text.includes(query));
    return (
      <Opener label="یافتن سریع">
        {({ open, onClose }) => (
          <>
            {open && (
              <CommandDialog
                label="یافتن سریع"
                placeholder="متقاضی یا صفحه…"
                query={query}
                onQueryChange={setQuery}
                options={found}
                notice={found.length === 0 && 'چیزی پیدا نشد'}
                onPick={onClose}
                onClose={onClose}
              />
            )}
          </>
        )}
      </Opener>
    );
  },
};
