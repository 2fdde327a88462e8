import type { Bilingual } from '../../../assessments/bilingual';
import type { Portrait } from './portrait';

export type TypeCode = `${'E' | 'I'}${'S' | 'N'}${'T' | 'F'}${'J' | 'P'}`;

export const types: Record<TypeCode, Portrait & { name: Bilingual }> = {
  ISTJ: {
    name: { en: 'Thorough and dependable', fa: 'دقیق و قابل‌اتکا' },
    text: {
      en: '[They|You] like clear duties, sound facts and finishing what was promised. [They|You] work steadily and keep good order. A change with no stated reason may meet [their|your] resistance.',
      fa: 'وظیفه روشن، اطلاعات مستند و تمام کردن کاری را که قولش داده شده دوست [دارد|دارید]. پیوسته و منظم کار [می‌کند|می‌کنید]. ممکن است در برابر تغییری که دلیلش گفته نشده مقاومت [کند|کنید].',
    },
    question: {
      en: 'Tell me about a procedure that changed when you thought the old one was fine.',
      fa: 'از رویه‌ای بگویید که عوض شد، در حالی که به نظر شما روش قبلی خوب بود.',
    },
    tip: {
      en: 'Ask what a change is meant to solve before you weigh it.',
      fa: 'پیش از سنجیدن یک تغییر، بپرسید قرار است چه مشکلی را حل کند.',
    },
  },
  ISFJ: {
    name: { en: 'Attentive and loyal', fa: 'مراقب و وفادار' },
    text: {
      en: '[They|You] notice what people need and quietly see to it. [They|You] remember details and value a stable team. [They|You] may take on too much without saying so.',
      fa: 'نیاز دیگران را [می‌بیند|می‌بینید] و بی‌سروصدا به آن [می‌رسد|می‌رسید]. جزئیات را به خاطر [می‌سپارد|می‌سپارید] و برای تیم باثبات ارزش قائل [است|هستید]. ممکن است بیش از [توانش|توانتان] کار [بپذیرد|بپذیرید] و چیزی [نگوید|نگویید].',
    },
    question: {
      en: 'What do you do when you are given more than you can finish?',
      fa: 'وقتی بیش از توانتان کار به شما می‌سپارند چه می‌کنید؟',
    },
    tip: {
      en: 'Let people know what you have done, and what you need.',
      fa: 'بگذارید دیگران بدانند چه کرده‌اید و به چه نیاز دارید.',
    },
  },
  INFJ: {
    name: { en: 'Thoughtful and purposeful', fa: 'ژرف‌اندیش و هدفمند' },
    text: {
      en: "[They|You] look for meaning in work and sense what lies behind people's words. [They|You] pursue long aims with quiet resolve. Constant friction or shallow tasks may drain [them|you].",
      fa: 'در کار دنبال معنا [می‌گردد|می‌گردید] و ناگفته‌های آدم‌ها را حس [می‌کند|می‌کنید]. هدف‌های بلندمدت را آرام و مصمم دنبال [می‌کند|می‌کنید]. تنش مداوم یا کار سطحی ممکن است [او|شما] را فرسوده کند.',
    },
    question: {
      en: 'Tell me about a time when reality fell short of your aim. What did you do?',
      fa: 'از زمانی بگویید که واقعیت با هدفتان فاصله داشت. چه کردید؟',
    },
    tip: {
      en: 'Share your thinking while it is still unfinished.',
      fa: 'فکرتان را پیش از آنکه کامل شود با دیگران در میان بگذارید.',
    },
  },
  INTJ: {
    name: { en: 'Far-sighted and independent', fa: 'دوراندیش و مستقل' },
    text: {
      en: '[They|You] think in systems and plan several steps ahead. [They|You] like autonomy and improving what works badly. [They|You] may forget to bring others along with [their|your] reasoning.',
      fa: 'نظام‌مند فکر [می‌کند|می‌کنید] و چند قدم جلوتر را [می‌بیند|می‌بینید]. استقلال و اصلاح روش‌های ناکارآمد را دوست [دارد|دارید]. ممکن است فراموش [کند|کنید] دیگران را با [استدلالش|استدلالتان] همراه [کند|کنید].',
    },
    question: {
      en: 'How did you win support for a plan that others doubted?',
      fa: 'چطور برای طرحی که دیگران به آن تردید داشتند حمایت جلب کردید؟',
    },
    tip: {
      en: 'Explain the steps that led you to a conclusion, and invite objections.',
      fa: 'گام‌هایی را که به نتیجه رساندتان توضیح دهید و نظر مخالف بخواهید.',
    },
  },
  ISTP: {
    name: { en: 'Cool-headed and hands-on', fa: 'خونسرد و کاربلد' },
    text: {
      en: '[They|You] like to find out how things work and to fix what is broken. [They|You] keep [their|your] head in a sudden problem. Long meetings and rigid procedures may try [their|your] patience.',
      fa: 'دوست [دارد|دارید] از سازوکار چیزها سر [دربیاورد|دربیاورید] و خرابی را درست [کند|کنید]. در مشکل ناگهانی خونسرد [می‌ماند|می‌مانید]. جلسه طولانی و رویه خشک ممکن است [حوصله‌اش|حوصله‌تان] را سر ببرد.',
    },
    question: {
      en: 'How do you keep colleagues informed while you work on a problem?',
      fa: 'وقتی روی مشکلی کار می‌کنید، چطور همکاران را در جریان می‌گذارید؟',
    },
    tip: {
      en: 'A short note on your progress saves others from guessing.',
      fa: 'یک یادداشت کوتاه از پیشرفت کار، دیگران را از حدس زدن نجات می‌دهد.',
    },
  },
  ISFP: {
    name: { en: 'Gentle and adaptable', fa: 'ملایم و سازگار' },
    text: {
      en: '[They|You] help in practical ways, and care that work is done with taste and respect. [They|You] give others room and like the same. [They|You] may avoid a needed confrontation.',
      fa: 'در عمل کمک [می‌کند|می‌کنید] و [برایش|برایتان] مهم است که کار با سلیقه و احترام انجام شود. به دیگران آزادی [می‌دهد|می‌دهید] و همین را هم [می‌خواهد|می‌خواهید]. ممکن است از رویارویی لازم پرهیز [کند|کنید].',
    },
    question: {
      en: 'Tell me about a time when you disagreed with a decision. Did you say so?',
      fa: 'از تصمیمی بگویید که با آن موافق نبودید. مخالفتتان را گفتید؟',
    },
    tip: { en: 'Raise a concern while it is still small.', fa: 'دلخوری را تا کوچک است مطرح کنید.' },
  },
  INFP: {
    name: { en: 'Idealistic and imaginative', fa: 'آرمان‌خواه و خیال‌پرداز' },
    text: {
      en: '[They|You] are guided by personal values and see what people could become. [They|You] give much to work that [they|you] believe in. Routine and impersonal criticism may dishearten [them|you].',
      fa: 'با ارزش‌های [شخصی‌اش|شخصی‌تان] پیش [می‌رود|می‌روید] و استعداد آدم‌ها را [می‌بیند|می‌بینید]. برای کاری که به آن باور [دارد|دارید] مایه [می‌گذارد|می‌گذارید]. کار تکراری و انتقاد خشک ممکن است [او|شما] را دلسرد کند.',
    },
    question: {
      en: 'How do you get through necessary work that does not interest you?',
      fa: 'کار لازمی را که به آن علاقه ندارید چطور پیش می‌برید؟',
    },
    tip: {
      en: 'Turn an ideal into one small step with a date.',
      fa: 'هر آرمان را به یک قدم کوچک و تاریخ‌دار تبدیل کنید.',
    },
  },
  INTP: {
    name: { en: 'Questioning and logical', fa: 'پرسشگر و منطقی' },
    text: {
      en: '[They|You] enjoy hard problems and want to understand the principle beneath. [They|You] quickly spot a gap in an argument. Once the puzzle is solved, the follow-through may interest [them|you] less.',
      fa: 'از مسئله سخت لذت [می‌برد|می‌برید] و [می‌خواهد|می‌خواهید] اصل ماجرا را [بفهمد|بفهمید]. ایراد یک استدلال را زود [می‌بیند|می‌بینید]. وقتی معما حل شد، پیگیری اجرا ممکن است [برایش|برایتان] جذاب نباشد.',
    },
    question: {
      en: 'How do you decide that you have analysed enough, and must deliver?',
      fa: 'از کجا می‌فهمید تحلیل کافی است و باید کار را تحویل داد؟',
    },
    tip: {
      en: 'Set a time at which thinking ends and a first version goes out.',
      fa: 'زمانی تعیین کنید که فکر کردن تمام شود و نسخه اول بیرون برود.',
    },
  },
  ESTP: {
    name: { en: 'Quick and resourceful', fa: 'چابک و چاره‌جو' },
    text: {
      en: '[They|You] act fast, read a situation well and learn by doing. [They|You] enjoy bargaining and visible results. [They|You] may give too little thought to distant consequences.',
      fa: 'سریع عمل [می‌کند|می‌کنید]، موقعیت را خوب [می‌خواند|می‌خوانید] و در عمل یاد [می‌گیرد|می‌گیرید]. از مذاکره و نتیجه ملموس لذت [می‌برد|می‌برید]. ممکن است به پیامدهای دور کمتر فکر [کند|کنید].',
    },
    question: {
      en: 'Tell me about a quick decision that had a later cost. What did you learn?',
      fa: 'از تصمیم سریعی بگویید که بعدها هزینه داشت. چه آموختید؟',
    },
    tip: {
      en: 'Before you act, ask how it will look in six months.',
      fa: 'پیش از اقدام بپرسید شش ماه بعد این تصمیم چطور به نظر می‌رسد.',
    },
  },
  ESFP: {
    name: { en: 'Lively and warm', fa: 'سرزنده و خونگرم' },
    text: {
      en: '[They|You] bring energy to a group and put people at ease. [They|You] respond well to what is needed right now. Solitary work and long-range planning may be harder for [them|you].',
      fa: 'به جمع انرژی [می‌دهد|می‌دهید] و کاری [می‌کند|می‌کنید] دیگران راحت باشند. به نیاز همین لحظه خوب پاسخ [می‌دهد|می‌دهید]. کار در تنهایی و برنامه‌ریزی بلندمدت ممکن است [برایش|برایتان] سخت‌تر باشد.',
    },
    question: {
      en: 'How do you keep a project of several months on course?',
      fa: 'یک پروژه چندماهه را چطور در مسیر نگه می‌دارید؟',
    },
    tip: {
      en: 'Do the quiet, important task first, before the day fills up.',
      fa: 'کار مهم و بی‌سروصدا را اول انجام دهید، پیش از آنکه روزتان پر شود.',
    },
  },
  ENFP: {
    name: { en: 'Enthusiastic and inventive', fa: 'پرشور و نوآور' },
    text: {
      en: '[They|You] see possibilities everywhere and get others excited too. [They|You] connect people and ideas with ease. [They|You] may begin more than [they|you] can finish.',
      fa: 'همه‌جا امکان تازه [می‌بیند|می‌بینید] و دیگران را هم سر ذوق [می‌آورد|می‌آورید]. آدم‌ها و ایده‌ها را آسان به هم پیوند [می‌دهد|می‌دهید]. ممکن است بیش از آنچه [می‌تواند|می‌توانید] تمام [کند|کنید] کار شروع [کند|کنید].',
    },
    question: {
      en: 'Tell me about something that you finished after the excitement had gone.',
      fa: 'از کاری بگویید که بعد از فروکش کردن هیجانش تمامش کردید.',
    },
    tip: {
      en: 'Choose two priorities, and let the other ideas wait on a list.',
      fa: 'دو اولویت انتخاب کنید و بگذارید بقیه ایده‌ها در فهرست منتظر بمانند.',
    },
  },
  ENTP: {
    name: { en: 'Inquisitive and daring', fa: 'جست‌وجوگر و جسور' },
    text: {
      en: '[They|You] question assumptions, enjoy debate and find unusual solutions. New challenges bring out [their|your] best. Others may take [their|your] arguing personally, and routine may bore [them|you].',
      fa: 'فرض‌ها را زیر سؤال [می‌برد|می‌برید]، از بحث لذت [می‌برد|می‌برید] و راه‌حل‌های نامعمول پیدا [می‌کند|می‌کنید]. در چالش تازه [می‌درخشد|می‌درخشید]. ممکن است دیگران [بحث‌هایش|بحث‌هایتان] را به خود بگیرند و کار تکراری [او|شما] را کسل کند.',
    },
    question: {
      en: 'Tell me about a decision that you argued against and then had to carry out.',
      fa: 'از تصمیمی بگویید که با آن مخالف بودید و بعد باید اجرایش می‌کردید.',
    },
    tip: {
      en: 'Say when you are only testing an idea, and when you mean it.',
      fa: 'بگویید کی فقط ایده‌ای را می‌سنجید و کی واقعاً به آن باور دارید.',
    },
  },
  ESTJ: {
    name: { en: 'Organised and direct', fa: 'سازمان‌ده و صریح' },
    text: {
      en: '[They|You] set out who does what by when, and see that it happens. [They|You] value clear rules and measurable results. [They|You] may decide before everyone has been heard.',
      fa: 'روشن [می‌کند|می‌کنید] چه کسی چه کاری را تا کی انجام دهد و پیگیر آن [می‌ماند|می‌مانید]. برای قاعده روشن و نتیجه سنجیدنی ارزش قائل [است|هستید]. ممکن است پیش از شنیدن حرف همه تصمیم [بگیرد|بگیرید].',
    },
    question: {
      en: 'Tell me about a time when a colleague changed your mind.',
      fa: 'از زمانی بگویید که همکاری نظرتان را عوض کرد.',
    },
    tip: {
      en: 'Ask one more question before you settle a matter.',
      fa: 'پیش از بستن یک موضوع، یک سؤال دیگر بپرسید.',
    },
  },
  ESFJ: {
    name: { en: 'Caring and orderly', fa: 'مردم‌دار و منظم' },
    text: {
      en: '[They|You] keep a group working together, and make sure that nobody is overlooked. [They|You] are reliable in daily arrangements. Conflict or a lack of appreciation may weigh on [them|you].',
      fa: 'گروه را کنار هم نگه [می‌دارد|می‌دارید] و مراقب [است|هستید] کسی از قلم نیفتد. در هماهنگی‌های روزمره می‌شود روی [او|شما] حساب کرد. کشمکش یا قدرنشناسی ممکن است [برایش|برایتان] سنگین باشد.',
    },
    question: {
      en: 'Tell me about a right decision of yours that displeased someone.',
      fa: 'از تصمیم درستی بگویید که کسی را از شما ناراضی کرد.',
    },
    tip: {
      en: 'Take disagreement as news about the work, not about you.',
      fa: 'مخالفت را نظری درباره کار بدانید، نه درباره خودتان.',
    },
  },
  ENFJ: {
    name: { en: 'Encouraging and committed', fa: 'مشوق و متعهد' },
    text: {
      en: "[They|You] gather people round a shared aim and help each one to grow. [They|You] speak persuasively and notice the mood of a group. [They|You] may carry too much of others' burdens.",
      fa: 'آدم‌ها را دور یک هدف مشترک جمع [می‌کند|می‌کنید] و به رشدشان کمک [می‌کند|می‌کنید]. گیرا حرف [می‌زند|می‌زنید] و حال جمع را [می‌فهمد|می‌فهمید]. ممکن است بیش از اندازه بار دیگران را به دوش [بکشد|بکشید].',
    },
    question: {
      en: 'How did you handle a colleague whom you liked, but whose work was poor?',
      fa: 'با همکاری که دوستش داشتید اما کارش ضعیف بود چه کردید؟',
    },
    tip: {
      en: 'Let people solve some problems by themselves, and keep time for your own.',
      fa: 'بگذارید دیگران بعضی مشکل‌ها را خودشان حل کنند و برای خودتان هم وقت بگذارید.',
    },
  },
  ENTJ: {
    name: { en: 'Ambitious and decisive', fa: 'بلندپرواز و قاطع' },
    text: {
      en: '[They|You] set large goals and organise people and means to reach the result. [They|You] face hard decisions readily. [Their|Your] pace and directness may leave others behind.',
      fa: 'هدف‌های بزرگ [می‌گذارد|می‌گذارید] و آدم‌ها و امکانات را برای رسیدن به آن سامان [می‌دهد|می‌دهید]. از تصمیم سخت طفره [نمی‌رود|نمی‌روید]. سرعت و [صراحتش|صراحتتان] ممکن است دیگران را جا بگذارد.',
    },
    question: {
      en: 'Tell me about a time when your team could not keep up with your plan.',
      fa: 'از زمانی بگویید که تیم به پای برنامه شما نرسید.',
    },
    tip: {
      en: 'Check how people are doing as often as you check the results.',
      fa: 'به همان اندازه که نتیجه را پیگیری می‌کنید، حال آدم‌ها را هم بپرسید.',
    },
  },
};
