import type { Meta, StoryObj } from '@storybook/react-vite';
import { Download, Ellipsis, Pencil, Star, Trash2 } from 'lucide-react';
import { Controlled } from '../../.storybook/controlled';
import { candidates } from '../../.storybook/samples';
import {
  ArrowForward,
  IconButton,
  Kbd,
  Menu,
  MenuCheckItem,
  MenuItem,
  MenuLabel,
  MenuSeparator,
  SubMenu,
} from '..';

export default { title: 'Overlays/Menu' } satisfies Meta;

export const Default: StoryObj = {
  render: () => (
    <Menu align="start" trigger={<IconButton label="کارهای رزومه" icon={<Ellipsis />} />}>
      <MenuLabel>سارا محمدی</MenuLabel>
      <MenuItem icon={<Pencil />} end={<Kbd>E</Kbd>}>
        ویرایش
      </MenuItem>
      <MenuItem asChild icon={<Download />}>
        <a href="#file">دانلود رزومه</a>
      </MenuItem>
      <SubMenu icon={<ArrowForward />} label="انتقال به مرحله">
        {candidates.map(({ id, step }) => (
          <MenuItem key={id}>{step}</MenuItem>
        ))}
      </SubMenu>
      <Controlled<boolean> initial>
        {(field) => (
          <MenuCheckItem {...field} icon={<Star />}>
            نشان‌شده
          </MenuCheckItem>
        )}
      </Controlled>
      <MenuSeparator />
      <MenuItem danger icon={<Trash2 />}>
        حذف
      </MenuItem>
    </Menu>
  ),
};
