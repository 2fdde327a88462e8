import type { Portrait } from './portrait';

/** These describe the score itself, and compare it with nobody: the test has no norms. */
export const reasoningLevels: (Portrait & { leastCorrect: number })[] = [
  {
    leastCorrect: 0,
    text: {
      en: '[They|You] solved few of the patterns, fewer than the easy part alone holds. Haste, a small screen or never having met such puzzles can each lower a score, so it says little by itself.',
      fa: 'الگوهای کمی را حل [کرده است|کرده‌اید]؛ کمتر از تعداد پرسش‌های بخش آسان. عجله، صفحه کوچک یا ناآشنایی با این نوع معما هر کدام می‌تواند نمره را پایین بیاورد؛ پس این نتیجه به‌تنهایی چیز زیادی نمی‌گوید.',
    },
    question: {
      en: 'Were you able to take the test without interruption? How do you approach an unfamiliar problem?',
      fa: 'توانستید آزمون را بدون وقفه بدهید؟ با یک مسئله ناآشنا چطور روبه‌رو می‌شوید؟',
    },
    tip: {
      en: 'Follow one thing at a time along a row: first the shape, then the number, then the shading.',
      fa: 'در هر ردیف، هر بار فقط یک چیز را دنبال کنید: اول شکل، بعد تعداد، بعد رنگ.',
    },
  },
  {
    leastCorrect: 10,
    text: {
      en: '[They|You] found the rules in a fair share of the patterns, and missed or did not reach a good many others. The chart of the three parts shows where the puzzles became hard for [them|you].',
      fa: 'قاعده بخش قابل‌توجهی از الگوها را پیدا [کرده|کرده‌اید] و شماری را هم نادرست پاسخ [داده|داده‌اید] یا بی‌پاسخ [گذاشته است|گذاشته‌اید]. نمودار سه بخش نشان می‌دهد معماها از کجا [برایش|برایتان] سخت شده است.',
    },
    question: {
      en: 'Take me through a complicated problem that you solved, step by step.',
      fa: 'مسئله پیچیده‌ای را که حل کرده‌اید قدم‌به‌قدم برایم توضیح دهید.',
    },
    tip: {
      en: 'When several things change at once, settle one and rule out the options that break it.',
      fa: 'وقتی چند چیز هم‌زمان تغییر می‌کند، یکی را مشخص کنید و گزینه‌های ناسازگار با آن را کنار بگذارید.',
    },
  },
  {
    leastCorrect: 22,
    text: {
      en: '[They|You] solved most of the patterns, including some in which several rules work at once. That suggests ease in finding order in unfamiliar material. It says nothing of knowledge, experience or effort.',
      fa: 'بیشتر الگوها را حل [کرده است|کرده‌اید]، از جمله الگوهایی که چند قاعده هم‌زمان دارند. این نشان می‌دهد احتمالاً در یافتن نظم در اطلاعات ناآشنا راحت [است|هستید]. این نتیجه درباره دانش، تجربه یا پشتکار چیزی نمی‌گوید.',
    },
    question: {
      en: 'Tell me about something difficult that you learned quickly and then put to use.',
      fa: 'از موضوع دشواری بگویید که سریع یاد گرفتید و به کار بستید.',
    },
    tip: {
      en: 'When you see a pattern before others do, take the time to show them the steps.',
      fa: 'وقتی الگویی را زودتر از دیگران می‌بینید، برای نشان دادن گام‌هایش وقت بگذارید.',
    },
  },
];
