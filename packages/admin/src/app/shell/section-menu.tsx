import { Menu, MenuItem, MenuLabel, type MenuProps } from '@jazb/ui';
import type { ReactElement } from 'react';
import { Link } from 'react-router';
import type { MenuSection } from '../../shared';

export interface SectionMenuProps extends Omit<MenuProps, 'children'> {
  section: MenuSection;
}

/** A section's pages, where there is no room to list them. */
export function SectionMenu({ section, ...menu }: SectionMenuProps): ReactElement {
  return (
    <Menu align="start" {...menu}>
      <MenuLabel>{section.title}</MenuLabel>
      {section.children.map(({ title, url }) => (
        <MenuItem key={url} asChild>
          <Link to={url}>{title}</Link>
        </MenuItem>
      ))}
    </Menu>
  );
}
