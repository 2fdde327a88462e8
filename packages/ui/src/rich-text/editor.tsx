import type { Problem } from '@jazb/core/validation';
import { useLingui } from '@lingui/react';
import type { EditorView } from '@tiptap/pm/view';
import { EditorContent, useEditor } from '@tiptap/react';
import { type ReactElement, useEffect, useImperativeHandle, useRef, useState } from 'react';
import { controlBox } from '../fields/control-styles';
import { useFieldControl, useFieldGroup } from '../fields/field-context';
import { useFieldProblem } from '../fields/use-field-problem';
import { Stack } from '../layout/stack';
import { styled } from '../theme/stitches';
import { blockDirections, extensions, htmlOf, insertImage } from './editor-content';
import type { RichTextEditorProps } from './editor-props';
import { EditorToolbar } from './editor-toolbar';
import { htmlDirection, prose } from './prose';

const Frame = styled('div', controlBox, {
  '& .tiptap': { maxHeight: '70vh', padding: '$2 $3', overflowY: 'auto', outline: 'none' },
  '& .tiptap[aria-placeholder]::before': {
    content: 'attr(aria-placeholder)',
    position: 'absolute',
    color: '$textFaint',
    pointerEvents: 'none',
  },
  '& .ProseMirror-selectednode': { outline: '2px solid $focus' },
});

function asAttributes(values: Record<string, unknown>): Record<string, string> {
  const given = Object.entries(values).filter(([, value]) => value);
  return Object.fromEntries(given.map(([name, value]) => [name, String(value)]));
}

export function Editor({
  value,
  onChange,
  onBlur,
  disabled,
  placeholder,
  minHeight,
  ref,
  id,
  'aria-label': label,
}: RichTextEditorProps): ReactElement {
  const { i18n } = useLingui();
  const html = value ?? '';
  const field = { ...useFieldControl(), ...useFieldGroup() };
  const reported = useRef(html);
  const [pastesPlain, setPastesPlain] = useState(true);
  const [problem, setProblem] = useState<Problem>();
  const [isBlank, setIsBlank] = useState(!html);

  function addImage(file: File): void {
    insertImage(editor, file).then(setProblem);
  }

  function paste(view: EditorView, { clipboardData }: ClipboardEvent): boolean {
    const text = clipboardData?.getData('text/plain');
    const file = clipboardData?.files[0];
    if (file && !text) {
      addImage(file);
      return true;
    }
    // Text that is only being moved within the editor keeps its formatting.
    const isOurs = clipboardData?.getData('text/html').includes('data-pm-slice');
    return pastesPlain && text && !isOurs ? view.pasteText(text) : false;
  }

  function drop(_: EditorView, { dataTransfer }: DragEvent, __: unknown, moved: boolean): boolean {
    const file = moved ? undefined : dataTransfer?.files[0];
    if (file) addImage(file);
    return Boolean(file);
  }

  const editor = useEditor({
    extensions,
    content: html,
    editorProps: {
      handlePaste: paste,
      handleDrop: drop,
      decorations: blockDirections,
      attributes: asAttributes({
        ...field,
        id: id ?? field.id,
        role: 'textbox',
        class: prose().className,
        style: `min-height: ${minHeight}px`,
        dir: htmlDirection(html),
        'aria-multiline': true,
        'aria-label': label,
        'aria-disabled': disabled,
        'aria-placeholder': isBlank && placeholder,
      }),
    },
    onBlur: () => onBlur?.(),
    onTransaction: ({ editor }) => setIsBlank(editor.getHTML() === '<p></p>'),
    onUpdate: ({ editor }) => {
      const next = htmlOf(editor);
      setProblem(undefined);
      if (next === reported.current) return;
      reported.current = next;
      onChange(next);
    },
  });

  useEffect(() => {
    if (html === reported.current || editor.isDestroyed) return;
    reported.current = html;
    editor.chain().setMeta('addToHistory', false).setContent(html, { emitUpdate: false }).run();
  }, [editor, html]);
  useEffect(() => editor.setEditable(!disabled, false), [editor, disabled]);
  useImperativeHandle(ref, () => ({ focus: () => void editor.commands.focus() }), [editor]);

  return (
    <Stack gap={1}>
      <Frame data-invalid={field['aria-invalid']} data-disabled={disabled}>
        <EditorToolbar
          editor={editor}
          disabled={disabled}
          pastesPlain={pastesPlain}
          onPastesPlainChange={setPastesPlain}
          onImage={addImage}
        />
        <EditorContent editor={editor} />
      </Frame>
      {useFieldProblem(problem?.describe(i18n))}
    </Stack>
  );
}
