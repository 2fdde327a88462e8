import type { Named } from '@jazb/core/contract/shapes';
import type { Option } from '@jazb/ui';

export function optionsOf(records: readonly Named[] = []): Option<number>[] {
  return records.map(({ id, name }) => ({ id, text: name }));
}
