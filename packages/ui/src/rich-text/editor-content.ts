import { limits } from '@jazb/core/domain';
import { Problem } from '@jazb/core/validation';
import { msg } from '@lingui/core/macro';
import type { Editor, Extensions } from '@tiptap/core';
import { Image } from '@tiptap/extension-image';
import type { EditorState } from '@tiptap/pm/state';
import { Decoration, DecorationSet } from '@tiptap/pm/view';
import { StarterKit } from '@tiptap/starter-kit';
import { readAsDataUrl, shrinkImage } from '../image/shrink-image';
import { blockDirection, isInlineImage } from './prose';

/** Small, because images travel inside the text, and several must fit in one request. */
const imageSize = { maxBytes: 140 * 1024, maxSide: 1200 };

const wrongImageFormat = new Problem(msg`Invalid format: choose a JPG, PNG or GIF image`);
const noRoomForImage = new Problem(
  msg`This image does not fit. Choose a smaller one, or remove another.`,
);

const InlineImage = Image.extend({
  parseHTML: () => [
    {
      tag: 'img[src]',
      getAttrs: (image) => isInlineImage(image.getAttribute('src') ?? '') && null,
    },
  ],
  addInputRules: () => [],
});

export const extensions: Extensions = [
  StarterKit.configure({
    heading: false,
    blockquote: false,
    horizontalRule: false,
    strike: false,
    code: false,
    link: false,
  }),
  InlineImage,
];

/** Drawn over the text and never stored, as readers work the directions out for themselves. */
export function blockDirections({ doc }: EditorState): DecorationSet {
  const decorations: Decoration[] = [];
  doc.descendants((node, position) => {
    const isBlock = ['paragraph', 'listItem'].includes(node.type.name);
    const dir = isBlock && blockDirection(node.textContent);
    if (dir) decorations.push(Decoration.node(position, position + node.nodeSize, { dir }));
  });
  return DecorationSet.create(doc, decorations);
}

export function htmlOf(editor: Editor): string {
  const html = editor.getHTML();
  if (!editor.state.doc.textContent.trim() && !html.includes('<img')) return '';
  // The editor keeps an empty paragraph after a list or an image, for the caret.
  return html.replace(/(<p><\/p>)+$/, '');
}

export async function insertImage(editor: Editor, file: File): Promise<Problem | undefined> {
  const src = await readAsDataUrl(await shrinkImage(file, imageSize)).catch(() => '');
  if (editor.isDestroyed) return undefined;
  if (!isInlineImage(src)) return wrongImageFormat;
  if (editor.getHTML().length + src.length > limits.richText) return noRoomForImage;
  editor.chain().focus().setImage({ src, alt: '' }).run();
  // Left selected, the image would be replaced by the next key.
  if (editor.isActive('image')) editor.commands.createParagraphNear();
  return undefined;
}
