import { Button, bareButton, IconButton, Popover, Row, styled, Text, useFormat } from '@jazb/ui';
import { useLingui } from '@lingui/react/macro';
import { X } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { useListFormat } from '../../../shared';
import type { Facet } from './facet';
import { FacetEditor, facetPanel } from './facet-editor';

const Chips = styled(Row, {
  flex: 'none',
  flexWrap: 'wrap',
  gap: 6,
  variants: {
    scrolls: {
      true: {
        '@phone': {
          flexWrap: 'nowrap',
          marginInline: '-$4',
          paddingInline: '$4',
          overflowX: 'auto',
        },
      },
    },
  },
});

const Chip = styled(Row, {
  flex: 'none',
  gap: 0,
  maxWidth: '100%',
  border: '1px solid $borderStrong',
  borderRadius: 7,
  backgroundColor: '$surface',
});

const Opener = styled('button', {
  ...bareButton,
  display: 'flex',
  alignItems: 'center',
  gap: 6,
  minWidth: 0,
  maxWidth: 300,
  height: '$controlSm',
  paddingInline: '$2',
  borderRadius: 6,
  fontSize: '$sm',
  '& > svg': { flex: 'none', width: 14, height: 14, color: '$textMuted' },
  '&:hover': { backgroundColor: '$subtle' },
  '&:focus-visible': { outlineOffset: -2 },
});

const mostNamed = 2;

export function FilterChips({
  facets,
  onClear,
  wraps,
}: {
  facets: Facet[];
  onClear?: () => void;
  /** On a phone too, where they otherwise scroll in one line. */
  wraps?: boolean;
}): ReactNode {
  const { t } = useLingui();
  const format = useFormat();
  const listOf = useListFormat();
  const [openId, setOpenId] = useState<string | null>(null);
  // A chip stays while it is edited, though its last value has been taken out.
  const inUse = facets.filter(({ id, summary }) => summary.length > 0 || id === openId);
  if (inUse.length === 0) return null;

  function wordsOf({ summary }: Facet): string {
    const named = listOf(summary.slice(0, mostNamed));
    const more = format.number(summary.length - mostNamed);
    return summary.length > mostNamed ? t`${named} and ${more} more` : named;
  }

  return (
    <Chips scrolls={!wraps} role="group" aria-label={t`Filters in use`}>
      {inUse.map((facet) => {
        const { id, label, icon, clear } = facet;
        return (
          <Chip key={id}>
            <Popover
              label={label}
              open={id === openId}
              onOpenChange={(isOpen) => setOpenId(isOpen ? id : null)}
              css={facetPanel}
              trigger={
                <Opener type="button">
                  {icon}
                  <Text truncate tone="muted" css={{ flex: 'none', maxWidth: 150 }}>
                    {label}
                  </Text>{' '}
                  <Text truncate weight="medium">
                    {wordsOf(facet)}
                  </Text>
                </Opener>
              }
            >
              <FacetEditor facet={facet} close={() => setOpenId(null)} />
            </Popover>
            <IconButton
              size="sm"
              tooltip={false}
              label={t`Remove the filter “${label}”`}
              icon={<X size={14} />}
              onClick={clear}
            />
          </Chip>
        );
      })}
      {onClear && (
        <Button size="sm" variant="ghost" onClick={onClear}>{t`Clear the filters`}</Button>
      )}
    </Chips>
  );
}
