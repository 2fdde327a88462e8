/** One Persian term for each concept, with the words that it replaces. */
const terms: Record<string, string[]> = {
  لینک: ['پیوند'],
  نشانی: ['آدرس'],
  'رمز عبور': ['گذرواژه', 'کلمه عبور', 'پسورد'],
  ایمیل: ['رایانامه', 'پست الکترونیک'],
  موبایل: ['تلفن همراه'],
  'فرصت شغلی': ['موقعیت شغلی'],
  پرسش: ['سؤال', 'سوال'],
  آزمون: ['تست'],
  بایگانی: ['آرشیو'],
  بارگذاری: ['آپلود'],
  کپی: ['رونوشت'],
  برگرداندن: ['واگرد'],
  اولین: ['نخستین'],
  بی‌درنگ: ['بلافاصله'],
  'موجودی کیف پول': ['اعتبار کیف پول'],
  'کد نمایش در سایت': ['کد نصب'],
  جست‌وجو: ['جستجو', 'جستجوی'],
  گفت‌وگو: ['گفتگو'],
  فرایند: ['فرآیند'],
  تأیید: ['تایید'],
  هم‌زمان: ['همزمان'],
  به‌جای: ['به جای'],
};

const letter = '[\\p{L}\\u200c]';
const spellings: [fault: RegExp, advice: string][] = [
  [/[يك]/, 'has an Arabic ي or ك'],
  [new RegExp(`(?<!${letter})ن?می \\p{L}`, 'u'), 'needs a half-space after «می»'],
  [new RegExp(`\\p{L} ها(ی|یی)?(?!${letter})`, 'u'), 'needs a half-space before «ها»'],
  ...Object.entries(terms).flatMap(([term, others]) =>
    others.map((other): [RegExp, string] => [
      new RegExp(`(?<!${letter})${other}(?!\\p{L})`, 'u'),
      `says «${other}» for «${term}»`,
    ]),
  ),
];

/** What a Persian translation writes otherwise than the rest of the product. */
export function findWordingFaults(translation: string): string[] {
  return spellings.filter(([fault]) => fault.test(translation)).map(([, advice]) => advice);
}
