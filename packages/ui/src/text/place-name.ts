import type { Named } from '@jazb/core/contract/shapes';
import type { Locale } from '@jazb/core/i18n';

/** "Province, city", or the one name that they share. */
export function placeName(
  { province, city }: { province: Named; city: Named | null },
  locale: Locale,
): string {
  if (!city || city.name === province.name) return province.name;
  return `${province.name}${locale === 'fa' ? '،' : ','} ${city.name}`;
}
