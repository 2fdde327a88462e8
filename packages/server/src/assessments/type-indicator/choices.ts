// Original, model-written and not validated. Changing or moving one changes the sittings in progress.
import type { Bilingual } from '../bilingual';

type Choice<Pole extends string> = Record<'stem' | Pole, Bilingual>;

export const choices: (
  | Choice<'E' | 'I'>
  | Choice<'S' | 'N'>
  | Choice<'T' | 'F'>
  | Choice<'J' | 'P'>
)[] = [
  {
    stem: {
      en: 'After a busy week, I get my energy back by…',
      fa: 'بعد از یک هفته پرکار، انرژی‌ام برمی‌گردد با…',
    },
    E: { en: 'spending an evening with friends', fa: 'یک شب دورهمی با دوستان' },
    I: { en: 'spending a quiet evening my own way', fa: 'یک شب آرام به سلیقه خودم' },
  },
  {
    stem: { en: 'My ideas take shape best when I…', fa: 'ایده‌هایم بهتر شکل می‌گیرد وقتی…' },
    E: { en: 'talk them through with someone', fa: 'درباره‌شان با کسی حرف می‌زنم' },
    I: { en: 'think them through by myself', fa: 'در خلوت به آن‌ها فکر می‌کنم' },
  },
  {
    stem: { en: 'At a gathering I enjoy…', fa: 'در یک مهمانی لذت می‌برم از…' },
    E: { en: 'chatting with many different people', fa: 'گپ زدن با آدم‌های گوناگون' },
    I: { en: 'a long talk with one or two people', fa: 'گفت‌وگوی مفصل با یکی دو نفر' },
  },
  {
    stem: { en: 'I would rather work in…', fa: 'ترجیح می‌دهم کار کنم در…' },
    E: { en: 'a lively room where people come and go', fa: 'فضایی پرجنب‌وجوش و پررفت‌وآمد' },
    I: { en: 'a calm corner where I can concentrate', fa: 'گوشه‌ای آرام که بشود تمرکز کرد' },
  },
  {
    stem: { en: 'In a meeting I usually…', fa: 'در جلسه معمولاً…' },
    E: { en: 'speak early, to get the discussion going', fa: 'زود حرف می‌زنم تا بحث راه بیفتد' },
    I: {
      en: 'listen first, and speak once my view has formed',
      fa: 'اول گوش می‌دهم و وقتی نظرم پخته شد می‌گویم',
    },
  },
  {
    stem: {
      en: 'When I have a question for a colleague, I would rather…',
      fa: 'وقتی از همکاری سؤال دارم، ترجیح می‌دهم…',
    },
    E: { en: 'call them, or go over and ask', fa: 'زنگ بزنم یا حضوری بپرسم' },
    I: { en: 'write a clear message', fa: 'یک پیام روشن بنویسم' },
  },
  {
    stem: { en: 'My circle of friends is…', fa: 'حلقه دوستانم…' },
    E: { en: 'wide and varied', fa: 'گسترده و متنوع است' },
    I: { en: 'small and close', fa: 'کوچک و صمیمی است' },
  },
  {
    stem: { en: 'I learn a new subject better…', fa: 'موضوع تازه را بهتر یاد می‌گیرم…' },
    E: { en: 'in a group, with discussion', fa: 'در گروه و با بحث' },
    I: { en: 'on my own, at my own pace', fa: 'به‌تنهایی و با سرعت خودم' },
  },
  {
    stem: { en: 'On a long train journey, I like to…', fa: 'در یک سفر طولانی با قطار، دوست دارم…' },
    E: { en: 'get to know my fellow passengers', fa: 'با هم‌سفرها آشنا شوم' },
    I: { en: 'enjoy a book, music or the view', fa: 'از کتاب، موسیقی یا منظره لذت ببرم' },
  },
  {
    stem: {
      en: 'When something good happens to me, I first…',
      fa: 'وقتی اتفاق خوبی برایم می‌افتد، اول…',
    },
    E: { en: 'share the news with those around me', fa: 'خبرش را به اطرافیانم می‌دهم' },
    I: { en: 'savour it for a while by myself', fa: 'مدتی در دلم از آن لذت می‌برم' },
  },
  {
    stem: { en: 'On a break from work, I would rather…', fa: 'در وقت استراحت، ترجیح می‌دهم…' },
    E: { en: 'have tea with the others', fa: 'با بقیه چای بخورم' },
    I: { en: 'take a short walk and clear my head', fa: 'کمی قدم بزنم و ذهنم را سبک کنم' },
  },
  {
    stem: {
      en: 'An explanation helps me most when it starts with…',
      fa: 'توضیحی بیشتر به کارم می‌آید که شروع شود با…',
    },
    S: { en: 'a real example', fa: 'یک مثال واقعی' },
    N: { en: 'the general idea', fa: 'ایده کلی' },
  },
  {
    stem: { en: 'I would rather be known as…', fa: 'بیشتر دوست دارم مرا بشناسند به…' },
    S: { en: 'practical', fa: 'اهل عمل بودن' },
    N: { en: 'imaginative', fa: 'خوش‌فکر و خیال‌پرداز بودن' },
  },
  {
    stem: { en: 'In a report, I first notice…', fa: 'در یک گزارش، اول توجهم جلب می‌شود به…' },
    S: { en: 'the facts and figures', fa: 'واقعیت‌ها و عددها' },
    N: { en: 'the trends and what they might mean', fa: 'روندها و معنای احتمالی‌شان' },
  },
  {
    stem: { en: 'Facing a problem, I start from…', fa: 'در برابر یک مسئله، شروع می‌کنم از…' },
    S: { en: 'what has worked before', fa: 'راهی که قبلاً جواب داده است' },
    N: { en: 'what nobody has tried yet', fa: 'راهی که هنوز کسی نرفته است' },
  },
  {
    stem: { en: 'I enjoy talking about…', fa: 'از حرف زدن درباره این‌ها لذت می‌برم…' },
    S: { en: 'what people have seen and done', fa: 'تجربه‌ها و دیده‌های آدم‌ها' },
    N: { en: 'what may be possible one day', fa: 'چیزهایی که شاید روزی ممکن شود' },
  },
  {
    stem: { en: 'I get more satisfaction from…', fa: 'رضایت بیشتری می‌گیرم از…' },
    S: { en: 'mastering a skill that I have', fa: 'استاد شدن در مهارتی که دارم' },
    N: { en: 'exploring a field that is new to me', fa: 'سر درآوردن از حوزه‌ای تازه' },
  },
  {
    stem: { en: 'When I describe a film, I tell…', fa: 'وقتی فیلمی را تعریف می‌کنم، می‌گویم…' },
    S: { en: 'what happened, scene by scene', fa: 'صحنه به صحنه چه گذشت' },
    N: { en: 'what it was really about', fa: 'حرف اصلی‌اش چه بود' },
  },
  {
    stem: { en: 'I would rather be given a task with…', fa: 'ترجیح می‌دهم کاری به من بسپارند که…' },
    S: { en: 'a tangible result this month', fa: 'همین ماه نتیجه ملموس بدهد' },
    N: { en: 'a large effect in a few years', fa: 'چند سال بعد اثر بزرگی بگذارد' },
  },
  {
    stem: { en: 'When I cook something new, I…', fa: 'وقتی غذای تازه‌ای می‌پزم…' },
    S: { en: 'follow a well-tried recipe', fa: 'از یک دستور امتحان‌شده پیروی می‌کنم' },
    N: { en: 'take the idea and make my own version', fa: 'ایده را می‌گیرم و نسخه خودم را می‌سازم' },
  },
  {
    stem: { en: 'I put more trust in…', fa: 'بیشتر اعتماد می‌کنم به…' },
    S: { en: 'what I have seen for myself', fa: 'آنچه به چشم خودم دیده‌ام' },
    N: { en: 'the links that I sense between things', fa: 'ارتباطی که میان چیزها حس می‌کنم' },
  },
  {
    stem: { en: 'I like writing that is…', fa: 'نوشته‌ای را می‌پسندم که…' },
    S: { en: 'exact and down to earth', fa: 'دقیق و ملموس باشد' },
    N: { en: 'rich in images and hints', fa: 'پر از تصویر و اشاره باشد' },
  },
  {
    stem: {
      en: 'In a hard decision, I give more weight to…',
      fa: 'در یک تصمیم سخت، وزن بیشتری می‌دهم به…',
    },
    T: { en: 'the balance of costs and benefits', fa: 'سنجش سود و زیان' },
    F: { en: 'its effect on the people involved', fa: 'اثرش بر آدم‌های درگیر' },
  },
  {
    stem: {
      en: 'When a friend brings me a problem, I first…',
      fa: 'وقتی دوستی مشکلش را می‌گوید، اول…',
    },
    T: { en: 'help them find a solution', fa: 'کمک می‌کنم راه‌حل پیدا کند' },
    F: { en: 'help them feel understood', fa: 'کاری می‌کنم حس کند درکش می‌کنم' },
  },
  {
    stem: { en: 'The compliment that I like more is…', fa: 'این تعریف بیشتر به دلم می‌نشیند…' },
    T: { en: '“You think clearly”', fa: '«خیلی منطقی فکر می‌کنی»' },
    F: { en: '“You understand people”', fa: '«آدم‌ها را خوب می‌فهمی»' },
  },
  {
    stem: { en: 'To me, fairness means…', fa: 'از نظر من انصاف یعنی…' },
    T: { en: 'one standard for everyone', fa: 'یک معیار برای همه' },
    F: { en: "allowing for each person's situation", fa: 'در نظر گرفتن شرایط هر کس' },
  },
  {
    stem: {
      en: 'When I give feedback, I care most that it is…',
      fa: 'وقتی بازخورد می‌دهم، برایم مهم‌تر است که…',
    },
    T: { en: 'frank and accurate', fa: 'صریح و دقیق باشد' },
    F: { en: 'kind and encouraging', fa: 'دلگرم‌کننده و با ملاحظه باشد' },
  },
  {
    stem: { en: 'In a disagreement, I look for…', fa: 'در اختلاف‌نظر، دنبال این هستم که…' },
    T: { en: 'the strongest argument', fa: 'کدام استدلال قوی‌تر است' },
    F: { en: 'the ground that we share', fa: 'کجا با هم مشترکیم' },
  },
  {
    stem: { en: 'I am more easily persuaded by…', fa: 'راحت‌تر قانع می‌شوم با…' },
    T: { en: 'a sound analysis', fa: 'یک تحلیل محکم' },
    F: { en: 'a sincere personal account', fa: 'یک روایت صادقانه و انسانی' },
  },
  {
    stem: { en: 'A good manager, above all,…', fa: 'مدیر خوب، پیش از هر چیز…' },
    T: { en: 'decides impartially', fa: 'بی‌طرفانه تصمیم می‌گیرد' },
    F: { en: 'looks after the team', fa: 'هوای تیمش را دارد' },
  },
  {
    stem: {
      en: 'When someone shows me their plan, I first see…',
      fa: 'وقتی کسی طرحش را نشانم می‌دهد، اول می‌بینم…',
    },
    T: { en: 'where it could be made stronger', fa: 'کجایش را می‌شود محکم‌تر کرد' },
    F: { en: 'what deserves appreciation in it', fa: 'کجایش شایسته قدردانی است' },
  },
  {
    stem: { en: 'When sharing out work, I first ask…', fa: 'هنگام تقسیم کار، اول می‌پرسم…' },
    T: { en: 'who will do each part best', fa: 'هر بخش را چه کسی بهتر انجام می‌دهد' },
    F: { en: 'who will find each part rewarding', fa: 'هر بخش برای چه کسی دلچسب‌تر است' },
  },
  {
    stem: { en: 'I am at peace with a choice when it…', fa: 'از انتخابم خیالم راحت است وقتی…' },
    T: { en: 'stands to reason', fa: 'با عقل جور درمی‌آید' },
    F: { en: 'agrees with my heart', fa: 'دلم با آن همراه است' },
  },
  {
    stem: { en: 'I enjoy a trip more when…', fa: 'سفر بیشتر به من می‌چسبد وقتی…' },
    J: { en: 'the route and stops are arranged', fa: 'مسیر و توقف‌ها از پیش معلوم است' },
    P: { en: 'we can decide along the way', fa: 'در راه تصمیم می‌گیریم' },
  },
  {
    stem: { en: 'I feel better when…', fa: 'حس بهتری دارم وقتی…' },
    J: { en: 'the decision has been made', fa: 'تصمیم گرفته شده است' },
    P: { en: 'I still have several options', fa: 'هنوز چند گزینه پیش رو دارم' },
  },
  {
    stem: { en: 'I do my best work…', fa: 'بهترین کارم را انجام می‌دهم…' },
    J: { en: 'at an even pace, a little each day', fa: 'با آهنگی یکنواخت، هر روز کمی' },
    P: { en: 'in bursts of energy and focus', fa: 'در موج‌هایی از انرژی و تمرکز' },
  },
  {
    stem: { en: 'A good day off is one that…', fa: 'روز تعطیل خوب روزی است که…' },
    J: { en: 'goes as I planned it', fa: 'طبق برنامه‌ام پیش برود' },
    P: { en: 'brings something unexpected', fa: 'اتفاقی پیش‌بینی‌نشده داشته باشد' },
  },
  {
    stem: { en: 'I am better at…', fa: 'در این کار بهترم…' },
    J: { en: 'preparing in advance', fa: 'آماده شدن از پیش' },
    P: { en: 'adapting on the spot', fa: 'وفق دادن خودم در لحظه' },
  },
  {
    stem: { en: 'I get more pleasure from…', fa: 'لذت بیشتری می‌برم از…' },
    J: { en: 'bringing a project to its end', fa: 'به سرانجام رساندن یک کار' },
    P: { en: 'setting a new project going', fa: 'راه انداختن یک کار تازه' },
  },
  {
    stem: { en: 'When I go shopping, I…', fa: 'وقتی خرید می‌روم…' },
    J: { en: 'know what I want, and get it', fa: 'می‌دانم چه می‌خواهم و همان را می‌گیرم' },
    P: { en: 'look around for the best find', fa: 'می‌گردم تا ببینم چه چیز بهتری پیدا می‌شود' },
  },
  {
    stem: { en: 'I prefer working hours that are…', fa: 'ساعت کاری دلخواهم…' },
    J: { en: 'regular and predictable', fa: 'منظم و قابل پیش‌بینی است' },
    P: { en: 'flexible and varied', fa: 'شناور و متنوع است' },
  },
  {
    stem: { en: 'I start a large task by…', fa: 'کار بزرگ را شروع می‌کنم با…' },
    J: { en: 'laying out its stages', fa: 'چیدن مرحله‌هایش' },
    P: { en: 'trying a piece, and learning from it', fa: 'امتحان کردن یک تکه و یاد گرفتن از آن' },
  },
  {
    stem: { en: 'I like to meet friends…', fa: 'دوست دارم دیدار با دوستان…' },
    J: { en: 'at a time that we fixed days before', fa: 'از چند روز قبل هماهنگ شده باشد' },
    P: { en: 'whenever the mood takes us', fa: 'هر وقت دلمان خواست جور شود' },
  },
  {
    stem: { en: 'During the day, I tend to…', fa: 'در طول روز معمولاً…' },
    J: { en: 'finish one thing before the next', fa: 'یک کار را تمام می‌کنم و بعد سراغ بعدی می‌روم' },
    P: { en: 'move between things as they need me', fa: 'بسته به نیاز، میان کارها جابه‌جا می‌شوم' },
  },
];
