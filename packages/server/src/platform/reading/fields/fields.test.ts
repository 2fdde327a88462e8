import { describe, expect, test } from 'vitest';
import { joinBrokenEmails } from './emails';
import { findFields } from './find-fields';

/** A line that begins with # is set large. */
function fieldsOf(...texts) {
  const lines = texts.map((line) => ({
    page: 1,
    cells: line
      .replace(/^# /, '')
      .split('\t')
      .map((text) => ({ text, size: line.startsWith('# ') ? 22 : 11 })),
  }));
  return findFields(joinBrokenEmails(lines));
}
const prose = ['درباره من', 'به کار گروهی علاقه دارم و در چند پروژه بزرگ و کوچک همکاری کرده‌ام.'];

describe('the name', () => {
  test.each([
    [['# مهندس محمد رضا کریمی اصل'], 'محمد رضا', 'کریمی اصل'],
    [['# محمد حسین زاده'], 'محمد', 'حسین زاده'],
    [['# سیده فاطمه زهرا موسوی'], 'سیده فاطمه زهرا', 'موسوی'],
    [['# رزومه مریم سادات طباطبایی'], 'مریم سادات', 'طباطبایی'],
    [['# روح الله امینی'], 'روح الله', 'امینی'],
    [['# علی', '# اکبر نیا'], 'علی', 'اکبر نیا'],
    [['# كيميا نيكو'], 'کیمیا', 'نیکو'],
    [['# DR. AMIR HOSSEIN RAD, PhD'], 'Amir Hossein', 'Rad'],
    [['# کارشناس فروش', 'سارا کریمی'], 'سارا', 'کریمی'],
    [['نام پدر: حسن', 'نام: آتریسا نام خانوادگی: به‌آیین'], 'آتریسا', 'به‌آیین'],
    [['نام\tنام خانوادگی\tسن', 'هیربد\tشاه حسینی\t۳۰'], 'هیربد', 'شاه حسینی'],
    [['جناب آقای سعید کاشانی', 'اینجانب آوین پاکدل متولد ۱۳۷۰ هستم.'], 'آوین', 'پاکدل'],
    [['نام و نام خانوادگی ...... رضا نیک نام'], 'رضا', 'نیک نام'],
    [['1. نام: مصطفی', '۲- نام خانوادگی: زارع'], 'مصطفی', 'زارع'],
    [['نام و نام خانوادگی: مینا عسگری – متولد ۱۳۷۴'], 'مینا', 'عسگری'],
    [['# کارشناس فروش'], null, null],
    [['# رزومه', 'معرف‌ها', 'حسن نوری'], null, null],
    [['# رزومه', 'معرف‌ها', 'نام و نام خانوادگی: حسن نوری'], null, null],
  ])('%j', (lines, firstName, lastName) => {
    expect(fieldsOf(...lines, ...prose)).toMatchObject({ firstName, lastName });
  });
});

describe('the mobile number', () => {
  test.each([
    [['۰۹۱۲ ۰۰۰ ۱۱۲۲'], '09120001122'],
    [['1122 000 912 98+'], '09120001122'],
    [['(+98) 912-000-1122'], '09120001122'],
    [['+۹۸ (۹۱۲) ۱۱۲۲-۰۰۰'], '09120001122'],
    [['02188001122 - 09120001122'], '09120001122'],
    [['تلفن ضروری: 09350000000\tهمراه: 09120001122'], '09120001122'],
    [['09350000000 (پدر)', '09120001122'], '09120001122'],
    [['نام پدر: حسن\tهمراه: 09120001122'], '09120001122'],
    [['تلفن\tتماس اضطراری (پدر)', '09120001122\t09350000000'], '09120001122'],
    [['نام کارفرما\tموبایل', 'حسن نوری\t09350000000'], null],
    [['کد پستی: 9177948974'], null],
    [['6037 0912 0001 1220'], null],
    [['+1 912 000 1122'], null],
    [['معرف: حسن نوری', '09350000000'], null],
    [['سوابق کاری', 'حسابدار، شرکت نمونه', 'تلفن: 09350000000'], null],
  ])('%j', (lines, mobile) => {
    expect(fieldsOf(...lines).mobile).toBe(mobile);
  });
});

describe('the e-mail address', () => {
  test.each([
    [['ایمیل:Sara.K@Example.com.'], 'sara.k@example.com'],
    [['sara.karimi@example.co', 'm'], 'sara.karimi@example.com'],
    [['mohammadreza.karim', 'i@example.com'], 'mohammadreza.karimi@example.com'],
    [['www.sara-karimi.com', 'sara@example.com'], 'sara@example.com'],
    [['sara@example.com', 'tehran'], 'sara@example.com'],
    [['# سارا کریمی', 'h.nouri@example.com', 'skarimi@example.com'], 'skarimi@example.com'],
    [['Write to sara-', 'karimi۷۲@example.com, please.'], 'sara-karimi72@example.com'],
    [['hr@example.com'], null],
    [['References', 'h.nouri@example.com'], null],
  ])('%j', (lines, email) => {
    expect(fieldsOf(...lines).email).toBe(email);
  });
});

test('records are read in Jalali years, and an entry that lacks a required part is left out', () => {
  const { records } = fieldsOf(
    'Experience',
    'Data Analyst at Alvand\tFeb 2021 – Present',
    '• Built the weekly reports',
    'Gap year\t2019 - 2020',
    'تحصیلات',
    'دانشگاه تهران\t۱۳۹۶ - ۱۳۹۴',
    'کارشناسی ارشد رشته مهندسی صنایع',
    'دبیرستان البرز\t۱۳۹۰',
    'مهارت‌ها',
    'برنامه‌نویسی: C++، C# (پیشرفته)',
    'Excel: متوسط',
  );
  expect(records).toEqual({
    experience: [
      {
        title: 'Data Analyst',
        company: 'Alvand',
        startYear: 1399,
        endYear: null,
        description: 'Built the weekly reports',
      },
    ],
    education: [{ field: 'مهندسی صنایع', degreeId: 5, institute: 'دانشگاه تهران', endYear: 1396 }],
    skills: [
      { name: 'C++', levelId: null },
      { name: 'C#', levelId: 3 },
      { name: 'Excel', levelId: 2 },
    ],
  });
});
