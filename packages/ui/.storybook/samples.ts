import type { Option } from '../src';

function optionsOf(names: string): Option<number>[] {
  return names.split('، ').map((text, index) => ({ id: index + 1, text }));
}

export const cooperationTypes = optionsOf('تمام‌وقت، پاره‌وقت، پروژه‌ای، کارآموزی');
export const tags = optionsOf('React، ارشد، دورکار، معرفی همکار، آماده شروع، انگلیسی خوب');
export const rejectionReasons = optionsOf('سابقه کار ناکافی، حقوق درخواستی بالا، انصراف متقاضی');

export const cities: Option<number>[] = Object.entries({
  تهران: 'اسلامشهر، پردیس، تهران، دماوند، شهریار',
  اصفهان: 'اصفهان، شاهین‌شهر، کاشان، نجف‌آباد',
  فارس: 'جهرم، شیراز، کازرون، مرودشت',
  'خراسان رضوی': 'سبزوار، مشهد، نیشابور',
})
  .flatMap(([group, names]) => optionsOf(names).map(({ text }) => ({ text, group })))
  .map((city, index) => ({ ...city, id: index + 1 }));

export const candidates = [
  { id: 1, name: 'سارا محمدی', job: 'برنامه‌نویس فرانت‌اند', step: 'مصاحبه فنی' },
  { id: 2, name: 'امیرحسین کریمی', job: 'کارشناس فروش', step: 'بررسی اولیه' },
  { id: 3, name: 'نگار رستمی', job: 'طراح محصول', step: 'پیشنهاد همکاری' },
  { id: 4, name: 'مهدی صادقی‌نژاد', job: 'حسابدار ارشد', step: 'آزمون' },
];

export const jobDescription = [
  '<p>برای تیم محصول به یک <strong>برنامه‌نویس فرانت‌اند</strong> نیاز داریم.</p>',
  '<ol><li><p>توسعه رابط کاربری با React و TypeScript</p></li>',
  '<li><p>همکاری نزدیک با <u>طراح محصول</u></p></li></ol>',
  '<pre><code>npm test</code></pre>',
].join('');
