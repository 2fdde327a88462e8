import { OptionSearch, Popover, Text } from '@jazb/ui';
import { useLingui } from '@lingui/react/macro';
import { ListFilter } from 'lucide-react';
import { type ReactElement, useState } from 'react';
import { BarButton } from '../../../shared/review';
import type { Facet } from './facet';
import { FacetEditor, facetPanel } from './facet-editor';

interface FilterMenuProps {
  facets: Facet[];
  open: boolean;
  onOpenChange: (open: boolean) => void;
  /** In place of the filter bar's button. */
  trigger?: ReactElement;
}

/** Asks what to filter by, and then for its value. */
export function FilterMenu({ facets, open, onOpenChange, trigger }: FilterMenuProps): ReactElement {
  const { t } = useLingui();
  const [facetId, setFacetId] = useState<string>();
  const facet = facets.find(({ id }) => id === facetId);
  function setOpen(isOpen: boolean): void {
    setFacetId(undefined);
    onOpenChange(isOpen);
  }
  return (
    <Popover
      label={t`Filter`}
      open={open}
      onOpenChange={setOpen}
      css={facetPanel}
      trigger={trigger ?? <BarButton icon={<ListFilter />} text={t`Filter`} />}
    >
      {facet ? (
        <>
          <Text size="xs" tone="muted" weight="medium" css={{ padding: '$2 $3 0' }}>
            {facet.label}
          </Text>
          <FacetEditor facet={facet} close={() => setOpen(false)} />
        </>
      ) : (
        <OptionSearch
          options={facets.map(({ id, label, icon }) => ({ id, text: label, icon }))}
          chosen={[]}
          onPick={setFacetId}
        />
      )}
    </Popover>
  );
}
