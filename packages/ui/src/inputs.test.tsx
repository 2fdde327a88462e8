import { act, screen } from '@testing-library/react';
import { describe, expect, test } from 'vitest';
import { Combobox, DatePicker, DateTimePicker, MultiSelect, NumberInput, Select } from '.';
import { renderInput } from './testing/render';

const input = () => screen.getByLabelText('field');
const error = () => screen.queryByRole('alert')?.textContent;

describe('NumberInput', () => {
  test('reads any digits, groups them, and is null when empty', async () => {
    const { user, form } = renderInput(null, (field) => <NumberInput {...field} grouped />);
    await user.type(input(), '1۲٣4500');
    expect([form.value, input().value]).toEqual([1_234_500, '۱٬۲۳۴٬۵۰۰']);
    await user.clear(input());
    expect(form.value).toBeNull();
    act(() => form.set(0));
    expect(input().value).toBe('۰');
  });

  test.each([
    ['۱.۵', false],
    ['۲-۳', false],
    ['۱,۵', false],
    ['۲۵ میلیون', true],
  ])('keeps %s on screen, says why, and holds the form back', async (typed, grouped) => {
    const { user, form } = renderInput(null, (field) => (
      <NumberInput {...field} grouped={grouped} />
    ));
    await user.type(input(), `${typed}{Enter}`);
    expect([form.value, form.saved, input().value]).toEqual([Number.NaN, [], typed]);
    expect(error()).toContain('عدد صحیح');
    await user.clear(input());
    await user.keyboard('1,500{Enter}');
    expect([form.saved, error()]).toEqual([[1500], undefined]);
  });

  test('takes a fraction when allowed', async () => {
    const { user, form } = renderInput(
      null,
      (field) => <NumberInput {...field} decimals={2} />,
      'en',
    );
    await user.type(input(), '۱۷/۰۵');
    expect([form.value, input().value]).toEqual([17.05, '17.05']);
  });
});

describe('DatePicker', () => {
  test('reads a date typed in any digits, and tidies it on leaving', async () => {
    const { user, form } = renderInput(null, (field) => <DatePicker {...field} />);
    await user.type(input(), '١٤٠٣-12-۳۰');
    await user.click(screen.getByText('save'));
    expect([form.saved, input().value]).toEqual([['2025-03-20'], '۱۴۰۳/۱۲/۳۰']);
    act(() => form.set('2025-03-21'));
    expect(input().value).toBe('۱۴۰۴/۰۱/۰۱');
  });

  test.each([
    ['1404/12/30', 'تاریخ شمسی معتبری وارد کنید، مانند ۱۴۰۴/۰۸/۰۳'],
    ['1403/12/30', 'تاریخ نباید پیش از ۱۴۰۴/۰۱/۰۱ باشد'],
  ])('keeps %s on screen, says why, and holds the form back', async (typed, message) => {
    const { user, form } = renderInput('2025-08-08', (field) => (
      <DatePicker {...field} min="2025-03-21" max="2025-10-25" />
    ));
    await user.tripleClick(input());
    await user.keyboard(typed);
    expect(error()).toBeUndefined();
    await user.keyboard('{Enter}');
    expect([form.value, form.saved, input().value, error()]).toEqual([null, [], typed, message]);
    await user.clear(input());
    await user.keyboard('{Enter}');
    expect([form.saved, error()]).toEqual([[null], undefined]);
  });

  test('offers an example that it allows, and reads the day first too', async () => {
    const { user, form } = renderInput(null, (field) => <DatePicker {...field} min="2071-03-21" />);
    await user.type(input(), input().placeholder.replace('مثلاً ', ''));
    expect(form.value).toBe('2071-03-21');
    await user.clear(input());
    await user.keyboard('۲۰/۱۱/۱۴۵۰');
    await user.click(screen.getByText('save'));
    expect(input().value).toBe('۱۴۵۰/۱۱/۲۰');
  });

  test('walks the calendar by keyboard, right to left, and stops at its bound', async () => {
    const { user, form } = renderInput('2025-09-22', (field) => (
      <DatePicker {...field} max="2025-10-25" />
    ));
    const focused = () => document.activeElement.getAttribute('aria-label');
    await user.type(input(), '{ArrowDown}');
    expect(focused()).toBe('دوشنبه ۳۱ شهریور ۱۴۰۴');
    await user.keyboard('{ArrowLeft}');
    expect(focused()).toBe('سه‌شنبه ۱ مهر ۱۴۰۴');
    await user.keyboard('{End}');
    expect(focused()).toBe('جمعه ۴ مهر ۱۴۰۴');
    await user.keyboard('{PageDown}{Enter}');
    expect([form.value, input().value]).toEqual(['2025-10-25', '۱۴۰۴/۰۸/۰۳']);
  });

  test('jumps to a year and a month', async () => {
    const { user, form } = renderInput('2025-09-22', (field) => <DatePicker {...field} />);
    await user.click(screen.getByLabelText('باز کردن تقویم'));
    await user.selectOptions(screen.getByLabelText('سال'), '1375');
    await user.selectOptions(screen.getByLabelText('ماه'), '12');
    await user.click(screen.getByText('۳۰'));
    expect(form.value).toBe('1997-03-20');
  });
});

test('DateTimePicker needs both halves, and reads them as Tehran time', async () => {
  const { user, form } = renderInput(null, (field) => <DateTimePicker {...field} />);
  await user.type(input(), '14040101{Enter}');
  expect([form.saved, error()]).toEqual([[], 'ساعت را به‌صورت ۲۴ساعته وارد کنید، مانند ۱۴:۳۰']);
  await user.type(screen.getByLabelText('ساعت به وقت تهران'), '۱۳۰{Enter}');
  expect(form.saved).toEqual(['2025-03-20T22:00:00.000Z']);
});

describe('selects', () => {
  const cities = [
    ...Array.from({ length: 1300 }, (_, id) => ({ id, text: `شهر ${id}`, group: 'تهران' })),
    { id: 2000, text: 'کرمانشاه', group: 'کرمانشاه' },
    { id: 2001, text: 'کرمان', group: 'کرمان' },
  ];

  test('Select reports the id as it was given, and null when cleared', async () => {
    const { user, form } = renderInput(null, (field) => (
      <Select {...field} clearable options={cities.slice(0, 2)} />
    ));
    await user.click(input());
    await user.click(screen.getByText('شهر 0'));
    expect([form.value, input().textContent]).toEqual([0, 'شهر 0']);
    await user.click(input());
    await user.keyboard('{Home}');
    await user.click(screen.getByRole('option', { name: 'پاک کردن انتخاب' }));
    expect(form.value).toBeNull();
  });

  test('Combobox finds a city typed with Arabic letters, the exact name first', async () => {
    const { user, form } = renderInput(null, (field) => (
      <Combobox {...field} clearable options={cities} />
    ));
    await user.click(input());
    expect(document.querySelectorAll('[role="option"]').length).toBeLessThan(100);
    await user.paste('پاریس');
    expect(screen.getByText('گزینه‌ای وجود ندارد')).toBeTruthy();
    await user.clear(document.activeElement);
    await user.paste('كرمان');
    await user.keyboard('{Enter}');
    expect([form.value, form.saved]).toEqual([2001, []]);
    await user.click(screen.getByLabelText('پاک کردن انتخاب'));
    expect(form.value).toBeNull();
  });

  test('MultiSelect stays open and keeps choices across searches', async () => {
    const { user, form } = renderInput([0], (field) => (
      <MultiSelect {...field} options={cities.slice(0, 5)} />
    ));
    await user.click(input());
    await user.keyboard('۳{Enter}{Backspace}');
    expect(form.value).toEqual([0, 3]);
    await user.click(screen.getByRole('option', { name: 'شهر 0', checked: true }));
    expect(form.value).toEqual([3]);
  });
});
