import type { TestQuestion } from '@jazb/core/contract/tests';

/** A right option starts with `+`. */
function question(
  type: TestQuestion['type'],
  score: number,
  title: string,
  ...texts: string[]
): TestQuestion {
  const options = texts.map((text) => ({
    text: text.replace(/^\+/, ''),
    image: null,
    isCorrect: text.startsWith('+'),
  }));
  return { type, score, title, options, image: null };
}

export const demoTest = {
  name: 'موقعیت‌های کاری',
  minutes: 15,
  description: 'چند موقعیت روزمره کاری را می‌خوانید. پاسخی را برگزینید که به نظرتان درست‌تر است.',
  questions: [
    question(
      'radio',
      2,
      'دو روز مانده به تحویل، می‌فهمید کار به‌موقع تمام نمی‌شود. نخستین کار شما چیست؟',
      'بی‌آنکه چیزی بگویم اضافه‌کار می‌مانم',
      '+مدیرم را باخبر می‌کنم و زمان یا دامنه تازه‌ای پیشنهاد می‌دهم',
      'بخش‌های دشوار را بی‌خبر کنار می‌گذارم',
      'تا روز تحویل صبر می‌کنم',
    ),
    question(
      'radio',
      2,
      'قیمت کالایی ۲۰ درصد کم و سپس ۲۵ درصد زیاد می‌شود. قیمت نهایی نسبت به قیمت نخست چگونه است؟',
      '۵ درصد بیشتر',
      '۵ درصد کمتر',
      '+برابر',
      '۱۰ درصد بیشتر',
    ),
    question(
      'checkbox',
      3,
      'کدام‌ها در یک صورت‌جلسه خوب می‌آید؟',
      '+تصمیم‌های گرفته‌شده',
      '+مسئول و مهلت هر کار',
      'نقل کلمه‌به‌کلمه همه حرف‌ها',
      'داوری نویسنده درباره حاضران',
    ),
    question('descriptive', 3, 'اشتباهی را که در کار کرده‌اید شرح دهید، و بگویید از آن چه آموختید.'),
  ],
};

export const demoWrittenAnswer =
  'یک بار گزارشی را بدون بازبینی عددها برای مشتری فرستادم. همان روز تماس گرفتم و نسخه درست را دادم. از آن پس هر گزارش را پیش از ارسال با یک همکار مرور می‌کنم.';
