import { useLingui } from '@lingui/react/macro';
import type { ChainedCommands, Editor } from '@tiptap/core';
import { useEditorState } from '@tiptap/react';
import {
  Bold,
  ClipboardType,
  ImagePlus,
  Italic,
  List,
  ListOrdered,
  SquareCode,
  Underline,
} from 'lucide-react';
import { Toolbar as Radix } from 'radix-ui';
import { type ReactElement, useRef } from 'react';
import { IconButton, type IconButtonProps } from '../actions/icon-button';
import { styled } from '../theme/stitches';

const Root = styled(Radix.Root, {
  display: 'flex',
  flexWrap: 'wrap',
  gap: 2,
  padding: '$1',
  borderBlockEnd: '1px solid $border',
  '@touch': { gap: 0 },
});
const Separator = styled(Radix.Separator, {
  width: 1,
  margin: '6px $1',
  backgroundColor: '$border',
  '@phone': { display: 'none' },
});

const BulletList = styled(List, { '[dir="rtl"] &': { transform: 'scaleX(-1)' } });

function Tool(props: IconButtonProps): ReactElement {
  return (
    <Radix.Button asChild disabled={props.disabled}>
      {/* The text keeps its selection, and a phone its keyboard, while a tool is pressed. */}
      <IconButton size="sm" onMouseDown={(event) => event.preventDefault()} {...props} />
    </Radix.Button>
  );
}

const toggles = {
  bold: (chain: ChainedCommands) => chain.toggleBold(),
  italic: (chain: ChainedCommands) => chain.toggleItalic(),
  underline: (chain: ChainedCommands) => chain.toggleUnderline(),
  bulletList: (chain: ChainedCommands) => chain.toggleBulletList(),
  orderedList: (chain: ChainedCommands) => chain.toggleOrderedList(),
  codeBlock: (chain: ChainedCommands) => chain.toggleCodeBlock(),
};

interface EditorToolbarProps {
  editor: Editor;
  disabled?: boolean;
  pastesPlain: boolean;
  onPastesPlainChange: (pastesPlain: boolean) => void;
  onImage: (file: File) => void;
}

export function EditorToolbar({
  editor,
  disabled,
  pastesPlain,
  onPastesPlainChange,
  onImage,
}: EditorToolbarProps): ReactElement {
  const { t } = useLingui();
  const picker = useRef<HTMLInputElement>(null);
  const active = useEditorState({
    editor,
    selector: () => Object.keys(toggles).filter((name) => editor.isActive(name)),
  });

  function toggle(name: keyof typeof toggles): Partial<IconButtonProps> {
    return {
      disabled,
      'aria-pressed': active.includes(name),
      onClick: () => toggles[name](editor.chain().focus()).run(),
    };
  }

  return (
    <Root aria-label={t`Formatting`}>
      <Tool {...toggle('bold')} label={t`Bold`} icon={<Bold />} />
      <Tool {...toggle('italic')} label={t`Italic`} icon={<Italic />} />
      <Tool {...toggle('underline')} label={t`Underline`} icon={<Underline />} />
      <Separator />
      <Tool {...toggle('bulletList')} label={t`Bulleted list`} icon={<BulletList />} />
      <Tool {...toggle('orderedList')} label={t`Numbered list`} icon={<ListOrdered />} />
      <Separator />
      <Tool
        label={t`Insert an image`}
        icon={<ImagePlus />}
        disabled={disabled}
        onClick={() => picker.current?.click()}
      />
      <Tool {...toggle('codeBlock')} label={t`Code block`} icon={<SquareCode />} />
      <Tool
        label={t`Paste as plain text`}
        icon={<ClipboardType />}
        disabled={disabled}
        aria-pressed={pastesPlain}
        css={{ marginInlineStart: 'auto' }}
        onClick={() => onPastesPlainChange(!pastesPlain)}
      />
      <input
        ref={picker}
        hidden
        type="file"
        accept="image/jpeg,image/png,image/gif,image/webp,image/bmp"
        onChange={({ target }) => {
          if (target.files?.[0]) onImage(target.files[0]);
          target.value = '';
        }}
      />
    </Root>
  );
}
