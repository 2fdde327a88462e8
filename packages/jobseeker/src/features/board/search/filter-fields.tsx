import type { Search } from '@jazb/core/contract/board-address';
import {
  cooperationTypes,
  degrees,
  femaleGenderId,
  genders,
  militaryStatuses,
  translateOptions,
} from '@jazb/core/domain';
import { Checkbox, Field, NativeSelect, type Option, styled, Text } from '@jazb/ui';
import { useOperation } from '@jazb/ui/app';
import { plural } from '@lingui/core/macro';
import { useLingui } from '@lingui/react/macro';
import type { ReactElement } from 'react';
import { boardApi, termOptions, useBoard, useHostedBoard } from '../../../shared';
import { useSalaryWords } from '../use-salary-words';

const Fields = styled('div', {
  display: 'grid',
  gridTemplateColumns: 'repeat(2, minmax(0, 1fr))',
  gap: '$3',
});
const wholeRow = { gridColumn: '1 / -1' };

const salaries = [15, 20, 30, 40, 50, 70, 100].map((millionTomans) => millionTomans * 10 ** 7);
const experiences = [0, 1, 2, 3, 5, 7, 10];

/** An address may hold a value that is not among the usual ones. */
function withChosen(usual: number[], chosen: number | null | undefined): number[] {
  return [...new Set([...usual, chosen ?? []].flat())].sort((a, b) => a - b);
}

export interface FilterFieldsProps {
  value: Search;
  onChange: (search: Search) => void;
}

/** Every part of a search but its words. */
export function FilterFields({ value, onChange }: FilterFieldsProps): ReactElement {
  const { t, i18n } = useLingui();
  const salaryWords = useSalaryWords();
  const terms = useBoard(useHostedBoard().slug).data?.terms;
  const places = useOperation(boardApi.listProvinces, value.provinceId ? {} : null).data?.data;
  const cities = places?.find(({ id }) => id === value.provinceId)?.cities;
  const isFemale = value.genderId === femaleGenderId;

  function select(
    name: Exclude<keyof Search, 'q' | 'isRemote'>,
    label: string,
    options: Option<number>[],
    { isWide = false, disabled = false, clears = {} } = {},
  ): ReactElement {
    return (
      <Field label={label} css={isWide ? wholeRow : undefined}>
        <NativeSelect
          placeholder={t({ message: 'Any', context: 'filter' })}
          options={options}
          disabled={disabled}
          value={value[name]}
          onChange={(id) => onChange({ ...value, ...clears, [name]: id })}
        />
      </Field>
    );
  }

  return (
    <Fields>
      {select('categoryId', t`Category`, termOptions(terms?.categories), { isWide: true })}
      {select('provinceId', t`Province`, termOptions(terms?.provinces), {
        clears: { cityId: null },
      })}
      {select('cityId', t`City`, termOptions(cities), { disabled: !cities })}
      {select('cooperationTypeId', t`Cooperation type`, translateOptions(cooperationTypes, i18n))}
      {select(
        'minSalary',
        t`Salary`,
        withChosen(salaries, value.minSalary).map((id) => ({ id, text: salaryWords(id) })),
      )}
      <div style={wholeRow}>
        <Checkbox
          label={t`Remote only`}
          value={value.isRemote}
          onChange={(isRemote) => onChange({ ...value, isRemote: isRemote || null })}
        />
      </div>
      <Text
        as="p"
        tone="muted"
        size="sm"
        css={{ ...wholeRow, paddingBlockStart: '$3', borderBlockStart: '1px solid $border' }}
      >
        {t`Say who you are, to leave out the jobs whose conditions you do not meet.`}
      </Text>
      {select(
        'experienceYears',
        t`Your experience`,
        withChosen(experiences, value.experienceYears).map((years) => ({
          id: years,
          text: t`${plural(years, { 0: 'No experience', one: '# year of experience', other: '# years of experience' })}`,
        })),
      )}
      {select('degreeId', t`Your degree`, translateOptions(degrees, i18n))}
      {select('genderId', t`Gender`, translateOptions(genders, i18n), {
        clears: { militaryServiceStatusId: null },
      })}
      {!isFemale &&
        select(
          'militaryServiceStatusId',
          t`Military status`,
          translateOptions(militaryStatuses, i18n),
        )}
    </Fields>
  );
}
