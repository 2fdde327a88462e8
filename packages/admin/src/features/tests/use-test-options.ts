import { listTests, type TestOutline } from '@jazb/core/contract/tests';
import type { Option } from '@jazb/ui';
import { plural } from '@lingui/core/macro';
import { useLingui } from '@lingui/react/macro';
import { useOperation } from '../../shared';

export function useTestSize(): (test: Pick<TestOutline, 'itemCount' | 'minutes'>) => string {
  const { t } = useLingui();
  return ({ itemCount, minutes }) =>
    t`${plural(itemCount, { one: '# question', other: '# questions' })}, ${plural(minutes, { one: '# minute', other: '# minutes' })}`;
}

export function useTestOptions(): Option<number>[] {
  const { t } = useLingui();
  const sizeOf = useTestSize();
  return (useOperation(listTests, {}).data?.data ?? []).map((test) => ({
    id: test.id,
    text: test.name,
    description: sizeOf(test),
    group: test.kind === 'custom' ? t`Custom tests` : t`Built-in tests`,
  }));
}
