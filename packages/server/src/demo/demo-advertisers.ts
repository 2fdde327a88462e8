// Made-up companies that advertise beside the demo company, written by a language model.

export interface DemoAd {
  title: string;
  subcategoryId: number;
  /** The company's own when absent. */
  cityId?: number;
  cooperationTypeId?: number;
  isRemote?: boolean;
  millionTomans?: number;
  experienceYears?: number;
  minDegreeId?: number;
  genderId?: number;
  duties: string;
}

export interface DemoAdvertiser {
  name: string;
  slug: string;
  founder: [firstName: string, lastName: string];
  about: string;
  cityId: number;
  publisherIds: number[];
  ads: DemoAd[];
}

export const demoAdvertisers: DemoAdvertiser[] = [
  {
    name: 'داده‌پردازان زاینده',
    slug: 'zayandeh',
    founder: ['کاوه', 'نیک‌پی'],
    about: 'ما در اصفهان برای کارخانه‌ها سامانه پایش خط تولید می‌سازیم و تیمی چهل‌نفره‌ایم.',
    cityId: 122,
    publisherIds: [1, 2],
    ads: [
      {
        title: 'برنامه‌نویس Python',
        subcategoryId: 201,
        millionTomans: 55,
        experienceYears: 3,
        minDegreeId: 4,
        duties: 'توسعه سرویس‌های جمع‌آوری داده از حسگرها؛ نوشتن آزمون خودکار؛ بازبینی کد همکاران',
      },
      {
        title: 'مهندس یادگیری ماشین',
        subcategoryId: 206,
        isRemote: true,
        millionTomans: 75,
        experienceYears: 4,
        minDegreeId: 5,
        duties: 'ساخت مدل پیش‌بینی خرابی تجهیزات؛ استقرار و پایش مدل‌ها؛ گزارش نتایج به مشتری',
      },
      {
        title: 'کارآموز آزمون نرم‌افزار',
        subcategoryId: 207,
        cooperationTypeId: 4,
        duties: 'یادگیری آزمون دستی و خودکار کنار یک مربی؛ ثبت و پیگیری خطاها',
      },
      {
        title: 'کارشناس پشتیبانی فنی',
        subcategoryId: 702,
        millionTomans: 24,
        experienceYears: 1,
        minDegreeId: 3,
        duties: 'پاسخ‌گویی به کاربران کارخانه‌ها؛ نصب و راه‌اندازی سامانه در محل؛ نوشتن راهنما',
      },
    ],
  },
  {
    name: 'نانوپوشش سپهر',
    slug: 'sepehr-nano',
    founder: ['مهتاب', 'رستگار'],
    about: 'پوشش‌های ضدخوردگی ما در صنعت نفت و خودرو به کار می‌رود و آزمایشگاهمان در حال گسترش است.',
    cityId: 1094,
    publisherIds: [1, 4],
    ads: [
      {
        title: 'پژوهشگر نانومواد',
        subcategoryId: 1403,
        millionTomans: 48,
        experienceYears: 2,
        minDegreeId: 6,
        duties:
          'طراحی و ساخت پوشش‌های تازه؛ تحلیل نتایج آزمون خوردگی؛ نگارش گزارش و پرونده ثبت اختراع',
      },
      {
        title: 'کارشناس آزمایشگاه پلیمر',
        subcategoryId: 804,
        millionTomans: 27,
        experienceYears: 1,
        minDegreeId: 4,
        duties: 'آماده‌سازی نمونه‌ها؛ کار با دستگاه‌های آنالیز حرارتی؛ ثبت دقیق نتایج',
      },
      {
        title: 'کارشناس فروش صنعتی',
        subcategoryId: 101,
        cityId: 170,
        millionTomans: 30,
        experienceYears: 3,
        minDegreeId: 4,
        duties: 'معرفی محصول به پالایشگاه‌ها و پیمانکاران؛ شرکت در مناقصه‌ها؛ پیگیری سفارش‌ها',
      },
    ],
  },
  {
    name: 'فولاد و سازه چهلستون',
    slug: 'chehelsotoun',
    founder: ['بهرام', 'صفاری'],
    about: 'سی سال است که سازه فلزی می‌سازیم و در دو کارخانه سیصد همکار داریم.',
    cityId: 122,
    publisherIds: [1, 3],
    ads: [
      {
        title: 'سرپرست نگهداری و تعمیرات',
        subcategoryId: 1004,
        millionTomans: 46,
        experienceYears: 7,
        minDegreeId: 4,
        duties: 'برنامه‌ریزی تعمیرات پیشگیرانه؛ سرپرستی تیم برق و مکانیک؛ مدیریت قطعات یدکی',
      },
      {
        title: 'اپراتور دستگاه CNC',
        subcategoryId: 1001,
        millionTomans: 22,
        experienceYears: 2,
        minDegreeId: 2,
        genderId: 2,
        duties: 'تنظیم و راه‌اندازی دستگاه برش؛ خواندن نقشه؛ کار در دو نوبت چرخشی',
      },
      {
        title: 'کارشناس بازرگانی خارجی',
        subcategoryId: 1102,
        experienceYears: 3,
        minDegreeId: 4,
        duties: 'ثبت سفارش و امور گمرکی؛ مکاتبه با فروشندگان خارجی؛ پیگیری حمل',
      },
      {
        title: 'کارشناس ایمنی و بهداشت',
        subcategoryId: 1005,
        cooperationTypeId: 3,
        millionTomans: 29,
        experienceYears: 2,
        minDegreeId: 4,
        duties: 'بازرسی روزانه سالن‌ها؛ آموزش ایمنی به کارکنان؛ بررسی رویدادها',
      },
    ],
  },
  {
    name: 'سفرنامه پارس',
    slug: 'safarnameh',
    founder: ['ترانه', 'شیرازی'],
    about: 'به مسافران کمک می‌کنیم اقامتگاه‌های بوم‌گردی ایران را پیدا و رزرو کنند.',
    cityId: 911,
    publisherIds: [1],
    ads: [
      {
        title: 'نویسنده محتوای گردشگری',
        subcategoryId: 1201,
        cooperationTypeId: 2,
        isRemote: true,
        millionTomans: 15,
        duties: 'نوشتن راهنمای مقصدها؛ گفت‌وگو با میزبانان؛ به‌روزرسانی مطالب قدیمی',
      },
      {
        title: 'برنامه‌نویس اندروید',
        subcategoryId: 203,
        isRemote: true,
        millionTomans: 60,
        experienceYears: 3,
        duties: 'توسعه برنامه با Kotlin؛ بهبود کارکرد در اینترنت ضعیف؛ انتشار نسخه‌های تازه',
      },
      {
        title: 'کارشناس مرکز تماس',
        subcategoryId: 701,
        cityId: 1326,
        millionTomans: 17,
        minDegreeId: 2,
        duties: 'پاسخ‌گویی تلفنی به مسافران؛ پیگیری تغییر و لغو رزرو',
      },
    ],
  },
  {
    name: 'درمانگاه مهر سهند',
    slug: 'mehr-sahand',
    founder: ['آیدین', 'تبریزی'],
    about: 'درمانگاهی شبانه‌روزی با دوازده بخش تخصصی هستیم.',
    cityId: 361,
    publisherIds: [1],
    ads: [
      {
        title: 'پرستار بخش زنان',
        subcategoryId: 1302,
        millionTomans: 31,
        experienceYears: 1,
        minDegreeId: 4,
        genderId: 1,
        duties: 'مراقبت از بیماران بستری؛ اجرای دستورهای پزشک؛ آموزش به بیمار و همراه',
      },
      {
        title: 'مسئول پذیرش',
        subcategoryId: 604,
        cooperationTypeId: 2,
        millionTomans: 12,
        minDegreeId: 2,
        duties: 'نوبت‌دهی حضوری و تلفنی؛ ثبت اطلاعات بیمه؛ راهنمایی مراجعان',
      },
    ],
  },
];
