import type { Option } from '@jazb/ui';

export function termOptions(terms: { id: number; name: string }[] = []): Option<number>[] {
  return terms.map(({ id, name }) => ({ id, text: name }));
}
