/** @jsxImportSource preact */
import type { Option } from '@jazb/core/domain';
import { control, Icon, style } from '@jazb/ui/embed';
import type { AriaAttributes, VNode } from 'preact';
import { useBoard } from '../board/board-context';

/** A control with an icon at its end. */
export const withIcon: string = style({
  position: 'relative',
  'input, select': { paddingInlineEnd: '$8', textOverflow: 'ellipsis' },
  svg: {
    position: 'absolute',
    insetInlineEnd: 10,
    top: 13,
    color: '$textMuted',
    pointerEvents: 'none',
  },
});

export interface SelectProps extends AriaAttributes {
  id?: string;
  disabled?: boolean;
  /** The first option, which chooses nothing. */
  blank: string;
  options: readonly (Option<string | number> | { id: number; name: string })[];
  value: unknown;
  onChoose: (id: string | number | undefined) => void;
}

export function Select({ blank, options, value, onChoose, ...rest }: SelectProps): VNode {
  const { say } = useBoard();
  return (
    <div class={withIcon}>
      <select
        {...rest}
        class={control}
        value={options.find(({ id }) => id === value)?.id ?? ''}
        onChange={({ currentTarget }) => onChoose(options[currentTarget.selectedIndex - 1]?.id)}
      >
        <option value="">{blank}</option>
        {options.map((option) => (
          <option key={option.id} value={option.id}>
            {'name' in option ? option.name : say(option.text)}
          </option>
        ))}
      </select>
      <Icon name="down" />
    </div>
  );
}
