import { type Option, type OptionId, OptionSearch, toggled } from '@jazb/ui';
import type { ReactNode } from 'react';

/** One thing to filter by, as the filter menu and its chip show it. */
export interface Facet {
  id: string;
  label: string;
  icon: ReactNode;
  /** What is chosen, in words. Empty while the facet is not in use. */
  summary: string[];
  clear: () => void;
  editor: (close: () => void) => ReactNode;
}

export type FacetName = Pick<Facet, 'id' | 'label' | 'icon'>;

interface Choices<Id extends OptionId> {
  options: readonly Option<Id>[];
  chosen: readonly Id[];
  onChange: (chosen: Id[]) => void;
  /** Picking one replaces the last, and closes the list. */
  single?: boolean;
}

export function choiceFacet<Id extends OptionId>(
  name: FacetName,
  { options, chosen, onChange, single }: Choices<Id>,
): Facet {
  return {
    ...name,
    // An option may not have loaded yet, or may have been deleted since a view was saved.
    summary: chosen.map((id) => options.find((option) => option.id === id)?.text ?? '…'),
    clear: () => onChange([]),
    editor: (close) => (
      <OptionSearch
        multiple={!single}
        options={options}
        chosen={chosen}
        onPick={(id) => {
          onChange(single ? [id] : toggled(chosen, id));
          if (single) close();
        }}
      />
    ),
  };
}

export function listOfOne<Value>(value: Value | null | undefined): Value[] {
  return value == null ? [] : [value];
}
