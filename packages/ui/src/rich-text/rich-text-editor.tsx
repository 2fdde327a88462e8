import { lazy, type ReactElement, Suspense } from 'react';
import { Skeleton } from '../feedback/skeleton';
import type { RichTextEditorProps } from './editor-props';

export type { RichTextEditorProps };

// Tiptap is larger than the rest of a page, so it is fetched only when an editor is shown.
const Editor = lazy(async () => ({ default: (await import('./editor')).Editor }));

const toolbarHeight = 39;

export function RichTextEditor({ minHeight = 160, ...rest }: RichTextEditorProps): ReactElement {
  return (
    <Suspense fallback={<Skeleton height={minHeight + toolbarHeight} />}>
      <Editor minHeight={minHeight} {...rest} />
    </Suspense>
  );
}
