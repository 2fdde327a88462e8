import type { Domain } from '../../../assessments/big-five/key';
import type { Bilingual } from '../../../assessments/bilingual';
import type { Portrait } from './portrait';

interface Trait extends Record<'low' | 'average' | 'high', Portrait> {
  id: Domain;
  name: Bilingual;
  lowEnd: Bilingual;
  highEnd: Bilingual;
}

/** In the order of a report. */
export const traits: Trait[] = [
  {
    id: 'E',
    name: { en: 'Extraversion', fa: 'برون‌گرایی' },
    lowEnd: { en: 'Reserved', fa: 'کم‌حرف و آرام' },
    highEnd: { en: 'Outgoing', fa: 'اجتماعی و پرشور' },
    low: {
      text: {
        en: '[They|You] tend to be reserved, and to do [their|your] best work alone or with a few people. [They|You] think before speaking and need little attention. A day full of meetings or new faces may tire [them|you].',
        fa: 'معمولاً کم‌حرف [است|هستید] و بهترین [کارش|کارتان] را به‌تنهایی یا در جمعی کوچک انجام [می‌دهد|می‌دهید]. پیش از حرف زدن فکر [می‌کند|می‌کنید] و نیازی به جلب توجه [ندارد|ندارید]. روزی پر از جلسه و آدم‌های تازه ممکن است [او|شما] را خسته کند.',
      },
      question: {
        en: 'Tell me about a time when you had to make yourself heard in a group.',
        fa: 'از موقعیتی بگویید که لازم بود حرفتان را در یک جمع به کرسی بنشانید.',
      },
      tip: {
        en: 'Keep some quiet time in busy days, and prepare one point to make in each meeting.',
        fa: 'در روزهای شلوغ وقتی برای خلوت نگه دارید و برای هر جلسه یک نکته آماده کنید.',
      },
    },
    average: {
      text: {
        en: '[They|You] are comfortable both in company and alone. [They|You] can lead a conversation when it is needed, and are just as content to listen or to work quietly.',
        fa: 'هم در جمع راحت [است|هستید] و هم در تنهایی. هر وقت لازم باشد گفت‌وگو را پیش [می‌برد|می‌برید] و از گوش دادن یا کار بی‌سروصدا هم لذت [می‌برد|می‌برید].',
      },
      question: {
        en: 'What mix of teamwork and working alone suits you best?',
        fa: 'چه ترکیبی از کار گروهی و کار فردی برایتان بهتر است؟',
      },
      tip: {
        en: 'Notice which days leave you with energy, and arrange your week round that mix.',
        fa: 'ببینید کدام روزها برایتان انرژی باقی می‌گذارد و هفته را بر همان اساس بچینید.',
      },
    },
    high: {
      text: {
        en: '[They|You] tend to be talkative and energetic, and to make contacts easily. [They|You] like a busy setting and readily take the floor. Long stretches of solitary work may wear on [them|you].',
        fa: 'معمولاً خوش‌صحبت و پرانرژی [است|هستید] و آسان ارتباط [می‌گیرد|می‌گیرید]. محیط پرجنب‌وجوش را دوست [دارد|دارید] و راحت رشته کلام را به دست [می‌گیرد|می‌گیرید]. کار طولانی در تنهایی ممکن است [برایش|برایتان] خسته‌کننده باشد.',
      },
      question: {
        en: 'Tell me about a long task that you had to do alone. How did you keep going?',
        fa: 'از کاری طولانی بگویید که باید تنها انجامش می‌دادید. چطور ادامه دادید؟',
      },
      tip: {
        en: 'Leave pauses in conversation, so that quieter people have room to speak.',
        fa: 'در گفت‌وگو مکث کنید تا آدم‌های کم‌حرف‌تر هم فرصت حرف زدن داشته باشند.',
      },
    },
  },
  {
    id: 'A',
    name: { en: 'Agreeableness', fa: 'توافق‌پذیری' },
    lowEnd: { en: 'Challenging', fa: 'رک و رقابتی' },
    highEnd: { en: 'Cooperative', fa: 'همراه و ملاحظه‌کار' },
    low: {
      text: {
        en: '[They|You] tend to be frank and sceptical, and do not shy away from an argument. That helps in bargaining and in unpopular decisions. Others may sometimes find [them|you] blunt.',
        fa: 'معمولاً رک و دیرباور [است|هستید] و از بحث کنار [نمی‌کشد|نمی‌کشید]. این ویژگی در چانه‌زنی و تصمیم‌های ناخوشایند به کار می‌آید. گاهی ممکن است دیگران لحن [او|شما] را تند بدانند.',
      },
      question: {
        en: 'Tell me about a disagreement with a colleague. How did you work together afterwards?',
        fa: 'از اختلافی با یک همکار بگویید. بعد از آن چطور با هم کار کردید؟',
      },
      tip: {
        en: 'Before you object, say what you agree with. Your point will be heard more easily.',
        fa: 'پیش از مخالفت، بگویید با چه چیزی موافقید؛ حرفتان راحت‌تر شنیده می‌شود.',
      },
    },
    average: {
      text: {
        en: '[They|You] are generally friendly and willing to help, and can still say no or defend [their|your] own view when it matters.',
        fa: 'معمولاً خوش‌برخورد و اهل کمک [است|هستید] و در عین حال، هر جا لازم باشد نه [می‌گوید|می‌گویید] و از [نظرش|نظرتان] دفاع [می‌کند|می‌کنید].',
      },
      question: {
        en: 'How do you decide when to give way and when to stand firm?',
        fa: 'چطور تصمیم می‌گیرید کجا کوتاه بیایید و کجا پای حرفتان بایستید؟',
      },
      tip: {
        en: 'Before a hard conversation, settle what you can give up and what you cannot.',
        fa: 'پیش از یک گفت‌وگوی سخت، روشن کنید از چه چیزی می‌توانید بگذرید و از چه چیزی نه.',
      },
    },
    high: {
      text: {
        en: "[They|You] tend to trust people, consider others' needs and look for agreement. That makes cooperation easy. Refusing a request or giving harsh news may be hard for [them|you].",
        fa: 'معمولاً به دیگران اعتماد [می‌کند|می‌کنید]، ملاحظه‌شان را [دارد|دارید] و دنبال توافق [است|هستید]. این ویژگی همکاری را آسان می‌کند. رد کردن یک درخواست یا دادن خبر ناخوشایند ممکن است [برایش|برایتان] سخت باشد.',
      },
      question: {
        en: 'Tell me about a time when you had to refuse a colleague or a customer.',
        fa: 'از موقعیتی بگویید که مجبور شدید به همکار یا مشتری نه بگویید.',
      },
      tip: {
        en: 'Practise saying no early and kindly. It is easier on everyone than a late one.',
        fa: 'تمرین کنید که زود و مهربانانه نه بگویید؛ برای همه آسان‌تر از نه گفتن دیرهنگام است.',
      },
    },
  },
  {
    id: 'C',
    name: { en: 'Conscientiousness', fa: 'وظیفه‌شناسی' },
    lowEnd: { en: 'Spontaneous', fa: 'راحت و بداهه‌کار' },
    highEnd: { en: 'Organised', fa: 'منظم و پیگیر' },
    low: {
      text: {
        en: '[They|You] tend to work spontaneously rather than by a plan, and are at ease when things are left open. Routine, fine detail and distant deadlines may need reminders or some outside structure.',
        fa: 'معمولاً بیشتر بداهه کار [می‌کند|می‌کنید] تا طبق برنامه، و با کارهای باز و نامعلوم راحت [است|هستید]. برای کارهای تکراری، جزئیات ریز و مهلت‌های دور ممکن است به یادآوری یا چارچوبی بیرونی نیاز داشته [باشد|باشید].',
      },
      question: {
        en: 'When several tasks are due together, how do you keep track of them?',
        fa: 'وقتی مهلت چند کار هم‌زمان می‌رسد، چطور حسابشان را نگه می‌دارید؟',
      },
      tip: {
        en: 'Break a large task into short steps, and agree a date for each with someone.',
        fa: 'کار بزرگ را به گام‌های کوتاه تقسیم کنید و برای هر گام با کسی قرار بگذارید.',
      },
    },
    average: {
      text: {
        en: '[They|You] are about as orderly and persistent as most people. [They|You] plan what is important and keep [their|your] commitments, without needing everything to be fixed in advance.',
        fa: 'در نظم و پشتکار شبیه بیشتر مردم [است|هستید]. برای کارهای مهم برنامه [می‌ریزد|می‌ریزید] و به [تعهدش|تعهدتان] عمل [می‌کند|می‌کنید]، بی‌آنکه لازم باشد همه‌چیز از پیش معلوم باشد.',
      },
      question: {
        en: 'Which parts of your work do you plan closely, and which do you leave open?',
        fa: 'برای کدام بخش‌های کارتان دقیق برنامه می‌ریزید و کدام را باز می‌گذارید؟',
      },
      tip: {
        en: 'A short weekly review will show you which tasks deserve a closer plan.',
        fa: 'یک مرور کوتاه هفتگی نشان می‌دهد کدام کارها برنامه دقیق‌تری می‌خواهد.',
      },
    },
    high: {
      text: {
        en: '[They|You] tend to plan ahead, keep [their|your] word and see work through to the end. [They|You] set [themselves|yourself] high standards. Sudden changes, or settling for good enough, may be hard for [them|you].',
        fa: 'معمولاً از پیش برنامه [می‌ریزد|می‌ریزید]، سر [قولش|قولتان] [می‌ماند|می‌مانید] و کار را تا آخر پی [می‌گیرد|می‌گیرید]. از [خودش|خودتان] انتظار بالایی [دارد|دارید]. تغییر ناگهانی یا رضایت دادن به کار «به‌اندازه کافی خوب» ممکن است [برایش|برایتان] سخت باشد.',
      },
      question: {
        en: 'Tell me about a time when you had to drop a plan, or deliver something imperfect.',
        fa: 'از موقعیتی بگویید که مجبور شدید برنامه‌ای را کنار بگذارید یا کاری را ناکامل تحویل بدهید.',
      },
      tip: {
        en: 'Decide at the start how good a task needs to be, and stop when it gets there.',
        fa: 'از ابتدا معلوم کنید هر کار چقدر باید خوب باشد و همان‌جا دست نگه دارید.',
      },
    },
  },
  {
    id: 'N',
    name: { en: 'Emotional sensitivity', fa: 'حساسیت هیجانی' },
    lowEnd: { en: 'Calm', fa: 'خونسرد' },
    highEnd: { en: 'Sensitive', fa: 'حساس' },
    low: {
      text: {
        en: '[They|You] tend to stay calm under pressure and to recover quickly from setbacks. [They|You] may sometimes underrate a risk, or miss how worried others are.',
        fa: 'معمولاً زیر فشار خونسرد [می‌ماند|می‌مانید] و بعد از ناکامی زود سر پا [می‌شود|می‌شوید]. گاهی ممکن است خطری را دست‌کم [بگیرد|بگیرید] یا متوجه نگرانی دیگران [نشود|نشوید].',
      },
      question: {
        en: 'Tell me about a time when colleagues were more worried than you. What did you do?',
        fa: 'از موقعیتی بگویید که همکارانتان از شما نگران‌تر بودند. چه کردید؟',
      },
      tip: {
        en: 'When others worry and you do not, ask what they have noticed.',
        fa: 'وقتی دیگران نگران‌اند و شما نه، بپرسید چه چیزی دیده‌اند.',
      },
    },
    average: {
      text: {
        en: '[They|You] feel pressure about as much as most people do. Hard days affect [them|you], and [they|you] usually cope and move on.',
        fa: 'فشار را به اندازه بیشتر مردم حس [می‌کند|می‌کنید]. روزهای سخت بر [او|شما] اثر می‌گذارد، اما معمولاً از پس آن [برمی‌آید|برمی‌آیید] و ادامه [می‌دهد|می‌دهید].',
      },
      question: {
        en: 'What helps you to work well in a demanding week?',
        fa: 'در یک هفته پرفشار، چه چیزی کمکتان می‌کند خوب کار کنید؟',
      },
      tip: {
        en: 'Learn your own early signs of strain, and rest before they grow.',
        fa: 'نشانه‌های اولیه خستگی خودتان را بشناسید و پیش از شدت گرفتنشان استراحت کنید.',
      },
    },
    high: {
      text: {
        en: '[They|You] tend to feel pressure and criticism keenly, and often notice early what could go wrong. Clear expectations and calm feedback help [them|you] do [their|your] best. This is a common trait, not an illness.',
        fa: 'معمولاً فشار و انتقاد را عمیق‌تر حس [می‌کند|می‌کنید] و اغلب زودتر از دیگران متوجه خطرها [می‌شود|می‌شوید]. انتظارهای روشن و بازخورد آرام کمک می‌کند بهترین [کارش|کارتان] را انجام [دهد|دهید]. این یک ویژگی رایج است، نه بیماری.',
      },
      question: {
        en: 'What kind of feedback and support brings out your best work?',
        fa: 'چه نوع بازخورد و حمایتی باعث می‌شود بهترین کارتان را انجام دهید؟',
      },
      tip: {
        en: 'Write a worry down with one next step, and ask for clarity instead of guessing.',
        fa: 'نگرانی را همراه با یک قدم بعدی بنویسید و به‌جای حدس زدن، توضیح بخواهید.',
      },
    },
  },
  {
    id: 'O',
    name: { en: 'Openness to experience', fa: 'گشودگی به تجربه' },
    lowEnd: { en: 'Practical', fa: 'عمل‌گرا' },
    highEnd: { en: 'Curious', fa: 'کنجکاو' },
    low: {
      text: {
        en: '[They|You] tend to prefer concrete matters and proven methods to theories and experiments. That brings consistency. [They|You] may want to see a change work before [they|you] take it up.',
        fa: 'معمولاً کار ملموس و روش امتحان‌شده را به نظریه و آزمون‌وخطا ترجیح [می‌دهد|می‌دهید]. این ویژگی به کار ثبات می‌دهد. ممکن است پیش از پذیرفتن یک تغییر [بخواهد|بخواهید] نتیجه آن را [ببیند|ببینید].',
      },
      question: {
        en: 'Tell me about a new method or tool that you had to learn. How did it go?',
        fa: 'از روش یا ابزار تازه‌ای بگویید که باید یاد می‌گرفتید. چطور پیش رفت؟',
      },
      tip: {
        en: 'Try a new method on one small task before you judge it.',
        fa: 'پیش از قضاوت درباره یک روش تازه، آن را روی کاری کوچک امتحان کنید.',
      },
    },
    average: {
      text: {
        en: '[They|You] welcome new ideas that are of use, and are also content with familiar ways. [They|You] can move between practical work and broader thinking.',
        fa: 'از ایده تازه‌ای که به کار بیاید استقبال [می‌کند|می‌کنید] و با روش‌های آشنا هم راحت [است|هستید]. [می‌تواند|می‌توانید] میان کار عملی و فکرهای کلی‌تر رفت‌وآمد [کند|کنید].',
      },
      question: {
        en: 'When did you last change the way you do something, and why?',
        fa: 'آخرین بار کی روش انجام کاری را عوض کردید و چرا؟',
      },
      tip: {
        en: 'You can be a bridge between colleagues who invent and those who prefer the proven.',
        fa: 'می‌توانید پلی باشید میان همکاران نوآور و آن‌ها که روش امتحان‌شده را می‌پسندند.',
      },
    },
    high: {
      text: {
        en: '[They|You] tend to be curious and imaginative, and to enjoy new ideas and variety. [They|You] often see another way to do things. Repetitive work may soon lose [their|your] interest.',
        fa: 'معمولاً کنجکاو و خوش‌فکر [است|هستید] و از ایده‌های تازه و تنوع لذت [می‌برد|می‌برید]. اغلب راه دیگری برای انجام کارها [می‌بیند|می‌بینید]. کار تکراری ممکن است زود [برایش|برایتان] کسل‌کننده شود.',
      },
      question: {
        en: 'Tell me about an idea of yours that you carried all the way into practice.',
        fa: 'از ایده‌ای بگویید که خودتان تا اجرای کامل پیش بردید.',
      },
      tip: {
        en: 'Keep a list of your ideas, and finish one before you begin the next.',
        fa: 'ایده‌هایتان را فهرست کنید و پیش از شروع بعدی، یکی را تمام کنید.',
      },
    },
  },
];
