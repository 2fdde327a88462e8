import type { Named } from '@jazb/core/contract/shapes';
import type { Locale } from '@jazb/core/i18n';

// Provinces are translated and cities are not, so in English the two names cannot be compared.
const citiesNamedAsTheirProvince = [
  70, 122, 184, 295, 394, 723, 808, 1032, 1052, 1110, 1115, 1493, 1511,
];

/** "Province, city", or the one name that they share. */
export function placeName(
  { province, city }: { province: Named; city: Named | null },
  locale: Locale,
): string {
  if (!city || citiesNamedAsTheirProvince.includes(city.id)) return province.name;
  return `${province.name}${locale === 'fa' ? '،' : ','} ${city.name}`;
}
