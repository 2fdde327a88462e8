/** @jsxImportSource preact */
import { Button, row, style, useLoad } from '@jazb/ui/embed';
import { msg } from '@lingui/core/macro';
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { api } from '../board/api';
import { useBoard } from '../board/board-context';
import { Select } from '../parts/select';
import { described, Field, type FieldProps, labelled } from './field';

const halves = style({ '> *': { flex: 1 } });

/** A province and then one of its cities: a phone cannot show 1,300 in one list. */
export function CityField(props: FieldProps<'city'>): VNode {
  const { say, call } = useBoard();
  const { value, onChange } = props;
  const { data, error, reload } = useLoad(null, () => call(api.listProvinces, {}));
  const [provinceId, setProvinceId] = useState<unknown>();
  const provinces = data?.data ?? [];
  const province =
    provinces.find(({ cities }) => cities.some(({ id }) => id === value)) ??
    provinces.find(({ id }) => id === provinceId);

  if (error) {
    return (
      <Field of={props} hint={error.message} isGroup>
        <Button {...described(props)} onClick={reload}>
          {say(msg`Try again`)}
        </Button>
      </Field>
    );
  }
  return (
    <Field of={props}>
      <div class={`${row} ${halves}`}>
        <Select
          {...(!province && described(props))}
          aria-label={say(msg`Province`)}
          blank={say(data ? msg`Province` : msg`Loading`)}
          options={provinces}
          value={province?.id}
          onChoose={(id) => {
            setProvinceId(id);
            onChange(undefined);
          }}
        />
        <Select
          {...labelled(props)}
          disabled={!province}
          blank={say(msg`City`)}
          options={province?.cities ?? []}
          value={value}
          onChoose={(id) => {
            setProvinceId(province?.id);
            onChange(id);
          }}
        />
      </div>
    </Field>
  );
}
