import type { Search } from '@jazb/core/contract/board-address';
import type { Board } from '@jazb/core/contract/boards';
import { Button, NativeSelect, Row, SearchInput, Stack, useNumberFormat } from '@jazb/ui';
import { lazyPart } from '@jazb/ui/app';
import { useLingui } from '@lingui/react/macro';
import { SlidersHorizontal, X } from 'lucide-react';
import { type ReactElement, Suspense, useState, useTransition } from 'react';
import { termOptions } from '../../../shared';
import { useFilterWords } from './use-filter-words';

const FilterDialog = lazyPart(async () => (await import('./filter-dialog')).FilterDialog);

const besideTheWords = { flex: '0 1 220px', '@belowMd': { display: 'none' } };

export interface SearchBarProps {
  board: Board;
  search: Search;
  onChange: (search: Search) => void;
}

export function SearchBar({ board, search, onChange }: SearchBarProps): ReactElement {
  const { t } = useLingui();
  const format = useNumberFormat();
  const [isOpen, setIsOpen] = useState(false);
  const [isOpening, startOpening] = useTransition();
  const chosen = useFilterWords(search).filter(({ name }) => name !== 'q');
  const remove = (name: keyof Search): void =>
    onChange({ ...search, [name]: null, ...(name === 'provinceId' && { cityId: null }) });

  return (
    <Stack gap={3} role="search">
      <Row>
        <Stack css={{ flex: 1, minWidth: 0 }}>
          <SearchInput
            size="lg"
            placeholder={t`Job title or company`}
            value={search.q ?? ''}
            onChange={(q) => onChange({ ...search, q })}
          />
        </Stack>
        <NativeSelect
          size="lg"
          css={besideTheWords}
          aria-label={t`Category`}
          placeholder={t`All categories`}
          options={termOptions(board.terms.categories)}
          value={search.categoryId}
          onChange={(categoryId) => onChange({ ...search, categoryId })}
        />
        <NativeSelect
          size="lg"
          css={besideTheWords}
          aria-label={t`Province`}
          placeholder={t`All provinces`}
          options={termOptions(board.terms.provinces)}
          value={search.provinceId}
          onChange={(provinceId) => onChange({ ...search, provinceId, cityId: null })}
        />
        <Button
          size="lg"
          icon={<SlidersHorizontal />}
          loading={isOpening}
          css={{ '@phone': { paddingInline: '$3' } }}
          onClick={() => startOpening(() => setIsOpen(true))}
        >
          {t`Filters`}
          {chosen.length > 0 && ` (${format.number(chosen.length)})`}
        </Button>
      </Row>
      {chosen.length > 0 && (
        <Row wrap>
          {chosen.map(({ name, text }) => (
            <Button
              key={name}
              size="sm"
              endIcon={<X size={14} />}
              aria-label={t`Remove the filter ${text}`}
              onClick={() => remove(name)}
            >
              {text}
            </Button>
          ))}
        </Row>
      )}
      <Suspense>
        {isOpen && (
          <FilterDialog
            slug={board.slug}
            search={search}
            onChange={onChange}
            onClose={() => setIsOpen(false)}
          />
        )}
      </Suspense>
    </Stack>
  );
}
