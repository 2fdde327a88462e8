import { translators } from '@jazb/core/i18n';
import { expect, test } from 'vitest';
import { listProvinces } from '../../lookups/places';
import { cityText, readCity } from './cities';
import { fieldLabels } from './fields';
import { fieldOfHeading, guessFields } from './guess-fields';
import { splitFullName } from './names';
import { personReader } from './read-person';
import { headingOf } from './write-person';

const someone = { firstName: 'سارا', lastName: 'کریمی', mobile: '09121234567' };
const stored = {
  gender: 'genderId',
  degree: 'degreeId',
  city: 'cityId',
  militaryStatus: 'militaryServiceStatusId',
};

function read(field, cell, options = {}) {
  const reader = personReader({ dateOrder: null, salaryUnit: null, ...options }, []);
  const { details, problems } = reader({ ...someone, [field]: cell });
  return problems[field]?.describe(translators.en) ?? details[stored[field] ?? field];
}

test.each(
  [
    ['mobile', '9121234567', '09121234567'],
    ['mobile', '+۹۸ ۹۱۲ ۱۲۳ ۴۵۶۷', '09121234567'],
    ['mobile', "'09121234567", '09121234567'],
    ['mobile', '9.121234567E+09', '09121234567'],
    ['mobile', '9,121,234,567', '09121234567'],
    ['nationalIdCode', '12.345.679', '0012345679'],
    ['nationalIdCode', '12 345 679', '0012345679'],
    ['mobile', '9121234567.0', '09121234567'],
    ['mobile', '9.12123E+09', /rounded this number/],
    ['mobile', '9,89121E+11', /rounded this number/],
    ['mobile', '???????????', /CSV UTF-8/],
    ['mobile', '-', /Please enter the mobile/],
    ['firstName', 'عل?', /CSV UTF-8/],
    ['phoneNumber', '2188776655', '02188776655'],
    ['phoneNumber', '88776655', /area code/],
    ['nationalIdCode', '12345679', '0012345679'],
    ['nationalIdCode', '12345678', /not valid/],
    ['email', 'ندارد', null],
    ['birthDate', '۱۳۷۵/۶/۲۱', '1996-09-11'],
    ['birthDate', '21/06/1375', '1996-09-11'],
    ['birthDate', '05/06/1375', '1996-08-26'],
    ['birthDate', '13750621', '1996-09-11'],
    ['birthDate', '۲۱ شهریور ۱۳۷۵', '1996-09-11'],
    ['birthDate', '1996/9/11 12:00:00 AM', '1996-09-11'],
    ['birthDate', 'Sep 11th, 1996', '1996-09-11'],
    ['birthDate', '35319', '1996-09-11'],
    ['birthDate', '31.01.1990', '1990-01-31'],
    ['birthDate', '1/31/1990', '1990-01-31'],
    ['birthDate', '01/02/1990', /either way round/],
    ['birthDate', '01/02/1990', '1990-02-01', { dateOrder: 'dayFirst' }],
    ['birthDate', '01/02/1990', '1990-01-02', { dateOrder: 'monthFirst' }],
    ['birthDate', '75/06/21', /four digits/],
    ['birthDate', '1375', /not a date/],
    ['birthDate', '1376/12/30', /not a date/],
    ['birthDate', '21 Shahrivar 1996', /not a date/],
    ['birthDate', '1499/01/01', /future/],
    ['expectedSalary', '25000000', /tomans or rials/],
    ['expectedSalary', '25,000,000', 250_000_000, { salaryUnit: 'toman' }],
    ['expectedSalary', '25.000.000', 25_000_000, { salaryUnit: 'rial' }],
    ['expectedSalary', '2.5E+07', 250_000_000, { salaryUnit: 'toman' }],
    ['expectedSalary', '۲۵٫۵', 255_000_000, { salaryUnit: 'millionToman' }],
    ['expectedSalary', '۲۵ میلیون', 250_000_000, { salaryUnit: 'millionToman' }],
    ['expectedSalary', '۲۵ میلیون تومان', 250_000_000, { salaryUnit: 'rial' }],
    ['expectedSalary', '۲۵۰/۰۰۰/۰۰۰ ریال', 250_000_000, { salaryUnit: 'toman' }],
    ['expectedSalary', '25.000', /one amount/, { salaryUnit: 'toman' }],
    ['expectedSalary', '20 تا 25 میلیون تومان', /one amount/],
    ['expectedSalary', 'توافقی', null],
    ['gender', 'آقا', 2],
    ['gender', '1', /Female or Male/],
    ['degree', 'فوق‌ليسانس', 5],
    ['degree', 'B.Sc.', 4],
    ['militaryStatus', 'معاف پزشکی', 2],
    ['city', 'Shiraz', 911],
    ['city', 'فارس - شيراز', 911],
    ['city', 'شیراز، معالی‌آباد', 911],
    ['city', 'خرم‌آباد', 529],
    ['city', 'اردکان', /Write the province/],
    ['city', 'آتلانتیس', /No city/],
  ].map(([field, cell, expected, options = {}]) => [field, cell, expected, options]),
)('%s: %s gives %s', (field, cell, expected, options) => {
  if (expected instanceof RegExp) expect(read(field, cell, options)).toMatch(expected);
  else expect(read(field, cell, options)).toBe(expected);
});

test.each([
  ['سارا کریمی', 'سارا', 'کریمی'],
  ['آقای دکتر سید محمد رضا حسینی نسب', 'سید محمد رضا', 'حسینی نسب'],
  ['علی حسین زاده', 'علی', 'حسین زاده'],
  ['زهرا سادات موسوی', 'زهرا سادات', 'موسوی'],
  ['Karimi, Sara', 'Sara', 'Karimi'],
  ['کریمی', 'کریمی', ''],
])('the full name %s', (fullName, firstName, lastName) => {
  expect(splitFullName(fullName)).toEqual({ firstName, lastName });
});

test('columns are guessed from whole headings, and contacts from their values too', () => {
  const guess = (columns) =>
    guessFields(
      Object.entries(columns).map(([heading, sample]) => ({ heading, samples: [sample] })),
      [],
    );
  expect(
    guess({
      'نام پدر': '',
      'نام متقاضی': '',
      'شماره تماس': '9121234567',
      'حقوق فعلی': '',
      x: 'a@b.ir',
    }),
  ).toEqual([null, 'fullName', 'mobile', null, 'email']);
  expect(
    guess({
      'First_Name *': '',
      SURNAME: '',
      'Mobile No.': '',
      Phone: '09121234567',
      'E-mail Address': '',
      Email: '',
    }),
  ).toEqual(['firstName', 'lastName', 'mobile', 'phoneNumber', 'email', null]);
});

test.each(['fa', 'en'])('every heading and city that is written in %s is read back', (locale) => {
  const i18n = translators[locale];
  const fields = Object.keys(fieldLabels);
  expect(fields.map((field) => fieldOfHeading(headingOf(field, i18n)))).toEqual(fields);
  const cities = listProvinces(i18n).flatMap((province) => province.cities);
  const texts = cities.map(({ id }) => cityText(id, i18n));
  const misread = cities.filter(({ id }, index) => readCity(texts[index]) !== id);
  // The one name that two cities of the same province share.
  expect(misread.map(({ name }) => name)).toEqual(['گلوگاه']);
});
