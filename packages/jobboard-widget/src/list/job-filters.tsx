/** @jsxImportSource preact */
import { cooperationTypes } from '@jazb/core/domain';
import { choice, control, Icon, row, style } from '@jazb/ui/embed';
import { msg } from '@lingui/core/macro';
import type { VNode } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import type { JobFilters, JobPage } from '../board/api';
import { useBoard } from '../board/board-context';
import { Select, withIcon } from '../parts/select';

const searchDelayMs = 1000;

const bar = style({ '> *': { flex: '1 1 130px' }, '> :first-child': { flexBasis: '100%' } });

export interface JobFilterBarProps {
  available: JobPage['filters'];
  /** Fixed by the embed code, and so not offered. */
  preset: JobFilters;
  chosen: JobFilters;
  onChange: (change: JobFilters) => void;
}

export function JobFilterBar({ available, preset, chosen, onChange }: JobFilterBarProps): VNode {
  const { say } = useBoard();
  const query = String(chosen.q ?? '');
  const [typed, setTyped] = useState(query);
  useEffect(() => setTyped(query), [query]);
  useEffect(() => {
    const timer = setTimeout(() => typed !== query && onChange({ q: typed }), searchDelayMs);
    return () => clearTimeout(timer);
  }, [typed, query]);

  const { categories, provinces, cities, cooperationTypeIds, hasRemote } = available;
  const types = cooperationTypes.filter(({ id }) => cooperationTypeIds.includes(id));
  const selects = [
    ['categoryId', msg`Category`, categories],
    ['provinceId', msg`Province`, preset.cityId ? [] : provinces],
    // With one city to a province, the two lists would say the same.
    ['cityId', msg`City`, cities.length > provinces.length ? cities : []],
    ['cooperationTypeId', msg`Job type`, types],
  ] as const;
  const searchLabel = say(msg`Search jobs`);

  return (
    <form
      class={`${row} ${bar}`}
      onSubmit={(event) => {
        event.preventDefault();
        onChange({ q: typed });
      }}
    >
      <div class={withIcon}>
        <input
          class={control}
          type="search"
          maxLength={255}
          aria-label={searchLabel}
          placeholder={searchLabel}
          value={typed}
          onInput={({ currentTarget }) => setTyped(currentTarget.value)}
        />
        <Icon name="search" />
      </div>
      {selects
        .filter(([key, , options]) => !preset[key] && options.length > 1)
        .map(([key, label, options]) => (
          <Select
            key={key}
            aria-label={say(label)}
            blank={say(label)}
            options={options}
            value={chosen[key]}
            onChoose={(id) => onChange({ [key]: id })}
          />
        ))}
      {hasRemote && !preset.isRemote && (
        <label class={choice} data-chosen={!!chosen.isRemote}>
          <input
            type="checkbox"
            checked={!!chosen.isRemote}
            onChange={() => onChange({ isRemote: !chosen.isRemote || undefined })}
          />
          {say(msg`Remote`)}
        </label>
      )}
    </form>
  );
}
