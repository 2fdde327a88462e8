import { recall, remember } from '@jazb/ui/embed';
import { useState } from 'preact/hooks';
import { useRunner } from '../runner';

/** State that survives a reload. */
export function useRemembered<Value>(
  name: string,
  place?: 'localStorage',
): [Value | null, (value: Value | null) => void] {
  const key = `test.${useRunner().host}.${name}`;
  const [value, setValue] = useState(() => recall(key, place) as Value | null);
  return [
    value,
    (next) => {
      remember(key, next, place);
      setValue(next);
    },
  ];
}
