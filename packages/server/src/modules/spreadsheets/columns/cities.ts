import { fold } from '@jazb/core';
import { translators } from '@jazb/core/i18n';
import { type Checked, Problem } from '@jazb/core/validation';
import type { I18n } from '@lingui/core';
import { msg } from '@lingui/core/macro';
import { cityOf, listProvinces, provinceOf } from '../../lookups/places';
import { keyOf } from './vocabulary';

const unknownCity = new Problem(msg`No city has this name. Check its spelling.`);
const severalCities = new Problem(
  msg`Several provinces have a city of this name. Write the province after it.`,
);

let citiesByName: Map<string, Set<number>> | undefined;

function indexCities(): Map<string, Set<number>> {
  const index = new Map<string, Set<number>>();
  for (const province of Object.values(translators).flatMap(listProvinces)) {
    for (const { id, name } of province.cities) {
      const withProvince = [name + province.name, province.name + name].map(keyOf);
      // Two namesakes in one province cannot be told apart, so the first stands for both.
      for (const key of withProvince) if (!index.has(key)) index.set(key, new Set([id]));
      index.set(keyOf(name), (index.get(keyOf(name)) ?? new Set<number>()).add(id));
    }
  }
  return index;
}

function citiesNamed(name: string): number[] {
  citiesByName ??= indexCities();
  const bare = fold(name).replace(/(?<!\S)(استان|شهرستان|شهر|province|city)(?!\S)/g, '');
  const ids = [...(citiesByName.get(keyOf(name)) ?? citiesByName.get(keyOf(bare)) ?? [])];
  // A provincial capital, which alone has an English name, is what its bare name means.
  const capitals = ids.filter((id) => cityOf(id)?.name !== cityOf(id, translators.en)?.name);
  return capitals.length > 0 ? capitals : ids;
}

/** Takes a name, a name with its province, or a name and then a district: «تهران - ونک». */
export function readCity(cell: string): Checked<number> {
  const whole = citiesNamed(cell);
  const [id, another] = whole.length > 0 ? whole : citiesNamed(cell.split(/[-–,،(/]/)[0] ?? '');
  if (!id) return unknownCity;
  return another ? severalCities : id;
}

/** The name that `readCity` reads back as this city. */
export function cityText(id: number | null, i18n: I18n): string | null {
  const city = cityOf(id, i18n);
  if (!city || readCity(city.name) === id) return city?.name ?? null;
  return `${city.name} (${provinceOf(city.provinceId, i18n)?.name})`;
}
