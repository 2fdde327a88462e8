import type { TestItem } from '../contract/sitting-shapes';
import type { TestQuestion } from '../contract/tests';

const itemTypes = { radio: 'one', checkbox: 'many', descriptive: 'text' } as const;

export function testImagePath(key: string): string {
  return `/api/v2/images/${key}`;
}

/** A custom test's question as its candidate sees it: without the key or the points. */
export function itemOf({ type, title, image, options }: TestQuestion): TestItem {
  const pictured = (key: string | null): { image?: string } =>
    key ? { image: testImagePath(key) } : {};
  return {
    type: itemTypes[type],
    text: title,
    ...pictured(image),
    options:
      type === 'descriptive'
        ? []
        : options.map((each) => ({ text: each.text ?? '', ...pictured(each.image) })),
  };
}
