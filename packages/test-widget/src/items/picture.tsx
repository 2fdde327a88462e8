/** @jsxImportSource preact */
import { style } from '@jazb/ui/embed';
import type { VNode } from 'preact';
import { useEffect } from 'preact/hooks';
import type { TestItem } from '../api';
import { useRunner } from '../runner';

// White, because a diagram with a clear background is usually drawn in black.
const picture = style({
  display: 'block',
  maxWidth: '100%',
  maxHeight: 420,
  margin: '$1 0',
  borderRadius: 4,
  background: '#fff',
  color: '#000',
  'label &': { maxHeight: 180 },
});

export function Picture({ path, alt }: { path: string; alt: string }): VNode {
  return <img class={picture} src={new URL(path, useRunner().host).href} alt={alt} />;
}

/** Fetches the coming items' pictures ahead, so that the clock does not run while they load. */
export function usePreloadedPictures(items: TestItem[]): void {
  const { host } = useRunner();
  const paths = items
    .flatMap((item) => [item, ...item.options])
    .flatMap(({ image }) => image ?? []);
  useEffect(() => {
    for (const path of paths) new Image().src = new URL(path, host).href;
  }, [String(paths)]);
}
