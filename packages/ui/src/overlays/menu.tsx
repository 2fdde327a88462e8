import { Check } from 'lucide-react';
import { DropdownMenu as Radix, Slot } from 'radix-ui';
import type { MouseEvent, ReactElement, ReactNode } from 'react';
import { ChevronForward } from '../text/directional-icons';
import { styled } from '../theme/stitches';
import { floatingPanel, floatingPlacement, listHeading, listItem } from './floating-styles';

const panel = { minWidth: 190, padding: '$1' } as const;
const Panel = styled(Radix.Content, floatingPanel, panel);
const SubPanel = styled(Radix.SubContent, floatingPanel, panel);
const SubTrigger = styled(Radix.SubTrigger, listItem);
const CheckItem = styled(Radix.CheckboxItem, listItem);
const End = styled('span', {
  display: 'flex',
  marginInlineStart: 'auto',
  paddingInlineStart: '$4',
  color: '$textFaint',
  fontSize: '$xs',
});
const Item = styled(Radix.Item, listItem, {
  variants: {
    danger: {
      true: {
        '&, & > svg': { color: '$dangerText' },
        '&[data-highlighted]': { backgroundColor: '$dangerSoft' },
      },
    },
  },
});

export const MenuLabel = styled(Radix.Label, listHeading);
export const MenuSeparator = styled(Radix.Separator, {
  height: 1,
  margin: '$1 -$1',
  backgroundColor: '$border',
});

export interface MenuProps extends Pick<Radix.DropdownMenuContentProps, 'align' | 'side'> {
  trigger: ReactElement;
  open?: boolean;
  onOpenChange?: (open: boolean) => void;
  children: ReactNode;
}

/** A menu often sits in a clickable row or card, and React carries clicks through a portal too. */
function keepFromRow(event: MouseEvent): void {
  event.stopPropagation();
}

export function Menu({ trigger, open, onOpenChange, ...rest }: MenuProps): ReactElement {
  return (
    <Radix.Root modal={false} open={open} onOpenChange={onOpenChange}>
      <Radix.Trigger asChild onClick={keepFromRow}>
        {trigger}
      </Radix.Trigger>
      <Radix.Portal>
        <Panel align="end" loop onClick={keepFromRow} {...floatingPlacement} {...rest} />
      </Radix.Portal>
    </Radix.Root>
  );
}

export interface MenuItemProps {
  onSelect?: () => void;
  icon?: ReactNode;
  /** A shortcut or a count at the far end. */
  end?: ReactNode;
  danger?: boolean;
  disabled?: boolean;
  /** Makes its only child, such as a router link, the item. */
  asChild?: boolean;
  children: ReactNode;
}

export function MenuItem({
  icon,
  end,
  asChild,
  onSelect,
  children,
  ...rest
}: MenuItemProps): ReactElement {
  const Content = asChild ? Slot.Root : 'div';
  return (
    <Item asChild onSelect={() => onSelect?.()} {...rest}>
      <Content>
        {icon}
        <Slot.Slottable>{children}</Slot.Slottable>
        {end && <End>{end}</End>}
      </Content>
    </Item>
  );
}

export interface MenuCheckItemProps extends Pick<MenuItemProps, 'icon' | 'disabled' | 'children'> {
  value: boolean;
  onChange: (value: boolean) => void;
}

export function MenuCheckItem({
  value,
  onChange,
  icon,
  disabled,
  children,
}: MenuCheckItemProps): ReactElement {
  return (
    <CheckItem checked={value} onCheckedChange={onChange} disabled={disabled}>
      {icon}
      {children}
      {value && (
        <End css={{ color: '$accentText' }}>
          <Check />
        </End>
      )}
    </CheckItem>
  );
}

export interface SubMenuProps extends Pick<MenuItemProps, 'icon' | 'disabled' | 'children'> {
  label: ReactNode;
}

export function SubMenu({ label, icon, disabled, children }: SubMenuProps): ReactElement {
  return (
    <Radix.Sub>
      <SubTrigger disabled={disabled}>
        {icon}
        {label}
        <End>
          <ChevronForward />
        </End>
      </SubTrigger>
      <Radix.Portal>
        <SubPanel
          {...floatingPlacement}
          css={{ minWidth: 'min(190px, var(--radix-popper-available-width))' }}
        >
          {children}
        </SubPanel>
      </Radix.Portal>
    </Radix.Sub>
  );
}
