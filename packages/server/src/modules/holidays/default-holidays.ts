import { fromJalali, tehranToday, toJalali } from '@jazb/core';
import type { I18n } from '@lingui/core';
import { msg } from '@lingui/core/macro';
import type { CompanyScope } from '../../platform/database/scope';
import { holidays } from './tables';

// Lunar holidays move every year, and with the sighting of the moon, so a company adds them itself.
const solarHolidays = [
  { name: msg`Nowruz`, month: 1, day: 1, days: 4 },
  { name: msg`Islamic Republic Day`, month: 1, day: 12, days: 1 },
  { name: msg`Nature Day`, month: 1, day: 13, days: 1 },
  { name: msg`Passing of Imam Khomeini`, month: 3, day: 14, days: 1 },
  { name: msg`Uprising of 15 Khordad`, month: 3, day: 15, days: 1 },
  { name: msg`Victory of the Islamic Revolution`, month: 11, day: 22, days: 1 },
  { name: msg`Nationalisation of the oil industry`, month: 12, day: 29, days: 1 },
];

export async function addDefaultHolidays({ db }: CompanyScope, i18n: I18n): Promise<void> {
  const { year } = toJalali(tehranToday());
  await db.insert(holidays).values(
    solarHolidays.map(({ name, month, day, days }) => ({
      name: i18n._(name),
      date: fromJalali({ year, month, day }),
      days,
      isYearly: true,
    })),
  );
}
