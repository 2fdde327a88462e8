import type { Bilingual } from '../../../assessments/bilingual';
import type { Style } from '../../../assessments/work-style/work-style';
import type { Portrait } from './portrait';

export const workStyles: Record<
  Style,
  Portrait & Record<'name' | 'meaning' | 'whenLeast', Bilingual>
> = {
  D: {
    name: { en: 'Driving', fa: 'پیش‌برنده' },
    meaning: { en: 'Direct, quick and set on results', fa: 'صریح، سریع و نتیجه‌گرا' },
    text: {
      en: '[They|You] tend to take charge, decide quickly and push through obstacles. [They|You] work best with a clear goal, real authority and brief, direct talk. Under pressure [they|you] may grow impatient and listen less.',
      fa: 'معمولاً زمام کار را به دست [می‌گیرد|می‌گیرید]، سریع تصمیم [می‌گیرد|می‌گیرید] و مانع‌ها را کنار [می‌زند|می‌زنید]. با هدف روشن، اختیار واقعی و گفت‌وگوی کوتاه و صریح بهتر کار [می‌کند|می‌کنید]. زیر فشار ممکن است کم‌حوصله [شود|شوید] و کمتر گوش [بدهد|بدهید].',
    },
    question: {
      en: 'Tell me about a time when slowing down gave you a better result.',
      fa: 'از زمانی بگویید که آهسته‌تر رفتن نتیجه بهتری به شما داد.',
    },
    tip: {
      en: 'Give the reason with your decision, and ask what you may have missed.',
      fa: 'همراه تصمیم، دلیلش را هم بگویید و بپرسید چه چیزی را ندیده‌اید.',
    },
    whenLeast: {
      en: 'Pressing others and competing come least naturally to [them|you]. [They|You] would rather reach a decision together than impose one.',
      fa: 'فشار آوردن به دیگران و رقابت کمتر با [طبعش|طبعتان] جور است. ترجیح [می‌دهد|می‌دهید] تصمیم با هم‌فکری گرفته شود تا با تحکم.',
    },
  },
  I: {
    name: { en: 'Influencing', fa: 'اثرگذار' },
    meaning: { en: 'Sociable, optimistic and persuasive', fa: 'خوش‌مشرب، خوش‌بین و مجاب‌کننده' },
    text: {
      en: '[They|You] tend to win people over, spread enthusiasm and make contacts easily. [They|You] work best with variety, company and recognition. Under pressure [they|you] may promise too much or pass over details.',
      fa: 'معمولاً دیگران را همراه [می‌کند|می‌کنید]، به جمع شور [می‌دهد|می‌دهید] و آسان ارتباط [می‌سازد|می‌سازید]. با تنوع، کار در جمع و دیده شدن بهتر کار [می‌کند|می‌کنید]. زیر فشار ممکن است زیاد قول [بدهد|بدهید] یا از جزئیات [بگذرد|بگذرید].',
    },
    question: {
      en: 'How do you make sure that what you promise in a conversation gets done?',
      fa: 'چطور مطمئن می‌شوید قولی که در گفت‌وگو داده‌اید انجام می‌شود؟',
    },
    tip: {
      en: 'End each conversation by writing down who will do what.',
      fa: 'در پایان هر گفت‌وگو بنویسید چه کسی چه کاری را انجام می‌دهد.',
    },
    whenLeast: {
      en: 'Being the centre of attention comes least naturally to [them|you]. [They|You] would rather let the work speak for itself.',
      fa: 'در مرکز توجه بودن کمتر با [طبعش|طبعتان] جور است. ترجیح [می‌دهد|می‌دهید] کار خودش گویا باشد.',
    },
  },
  S: {
    name: { en: 'Steady', fa: 'باثبات' },
    meaning: { en: 'Patient, supportive and consistent', fa: 'صبور، حامی و پیوسته‌کار' },
    text: {
      en: '[They|You] tend to listen, support others and keep an even pace. [They|You] work best in a stable team, with notice of changes. Under pressure [they|you] may give way or keep an objection to [themselves|yourself].',
      fa: 'معمولاً خوب گوش [می‌دهد|می‌دهید]، پشتیبان دیگران [است|هستید] و با آهنگی یکنواخت کار [می‌کند|می‌کنید]. در تیمی باثبات و با خبر داشتن از تغییرها بهتر کار [می‌کند|می‌کنید]. زیر فشار ممکن است کوتاه [بیاید|بیایید] یا [مخالفتش|مخالفتتان] را [نگوید|نگویید].',
    },
    question: {
      en: 'Tell me about a sudden change at work. How did you deal with it?',
      fa: 'از یک تغییر ناگهانی در کار بگویید. چطور با آن کنار آمدید؟',
    },
    tip: {
      en: 'Say what you think early. People may take your silence for agreement.',
      fa: 'نظرتان را زود بگویید؛ ممکن است سکوتتان را نشانه موافقت بدانند.',
    },
    whenLeast: {
      en: 'A slow, unchanging pace comes least naturally to [them|you]. [They|You] would rather have movement and variety.',
      fa: 'آهنگ آرام و یکنواخت کمتر با [طبعش|طبعتان] جور است. تحرک و تنوع را ترجیح [می‌دهد|می‌دهید].',
    },
  },
  C: {
    name: { en: 'Careful', fa: 'موشکاف' },
    meaning: { en: 'Exact, methodical and set on quality', fa: 'دقیق، روشمند و کیفیت‌گرا' },
    text: {
      en: '[They|You] tend to check facts, follow a method and catch mistakes. [They|You] work best with clear standards and time to get things right. Under pressure [they|you] may analyse too long or become critical.',
      fa: 'معمولاً اطلاعات را وارسی [می‌کند|می‌کنید]، روشمند پیش [می‌رود|می‌روید] و خطاها را پیدا [می‌کند|می‌کنید]. با معیار روشن و وقت کافی بهتر کار [می‌کند|می‌کنید]. زیر فشار ممکن است در تحلیل [بماند|بمانید] یا سخت‌گیر [شود|شوید].',
    },
    question: {
      en: 'Tell me about a decision that you had to make without enough information.',
      fa: 'از تصمیمی بگویید که باید با اطلاعات ناکافی می‌گرفتید.',
    },
    tip: {
      en: 'Ask how exact a task needs to be before you begin.',
      fa: 'پیش از شروع بپرسید این کار چقدر دقت لازم دارد.',
    },
    whenLeast: {
      en: 'Close checking and fixed procedures come least naturally to [them|you]. [They|You] would rather keep to the broad picture.',
      fa: 'وارسی ریزبه‌ریز و رویه ثابت کمتر با [طبعش|طبعتان] جور است. ترجیح [می‌دهد|می‌دهید] به تصویر کلی [بپردازد|بپردازید].',
    },
  },
};

export const evenStyles: Portrait = {
  text: {
    en: 'No style stands out in [their|your] answers. [They|You] may change [their|your] manner to suit the situation, or the phrases may not have described [them|you] well.',
    fa: 'در [پاسخ‌هایش|پاسخ‌هایتان] هیچ سبکی برجسته نیست. شاید [رفتارش|رفتارتان] را با موقعیت تنظیم [می‌کند|می‌کنید] و شاید هم عبارت‌ها [او|شما] را خوب توصیف نکرده‌اند.',
  },
  question: {
    en: 'Describe two situations at work in which you acted quite differently.',
    fa: 'دو موقعیت کاری را تعریف کنید که در آن‌ها کاملاً متفاوت رفتار کردید.',
  },
  tip: {
    en: 'Ask a colleague which of the four styles they see most in you.',
    fa: 'از یک همکار بپرسید کدام‌یک از این چهار سبک را بیشتر در شما می‌بیند.',
  },
};
