import { useFormat } from '@jazb/ui';
import { useLingui } from '@lingui/react/macro';
import type { Facet, FacetName } from './facet';
import { type Bound, RangeEditor, type RangeEditorProps } from './range-editor';

export function useRangeFacet(): (name: FacetName, range: RangeEditorProps) => Facet {
  const { t } = useLingui();
  const format = useFormat();

  function wordsOf(bound: Bound): string | null {
    if (bound === null) return null;
    return typeof bound === 'number' ? format.number(bound) : format.date(bound);
  }

  function summaryOf(bounds: [Bound, Bound]): string[] {
    const [from, to] = bounds.map(wordsOf);
    if (from && to) return [t`${from} to ${to}`];
    if (from) return [t`from ${from}`];
    return to ? [t`up to ${to}`] : [];
  }

  return (name, range) => ({
    ...name,
    summary: summaryOf(range.bounds),
    clear: () => range.onApply(null, null),
    editor: (close) => (
      <RangeEditor
        {...range}
        onApply={(from, to) => {
          range.onApply(from, to);
          close();
        }}
      />
    ),
  });
}
