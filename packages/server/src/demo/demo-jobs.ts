// Made-up jobs of a made-up company, written by a language model.
import type { CustomField } from '@jazb/core/application';
import type { StepOutline } from '@jazb/core/contract/step-templates';
import type { DemoDepartment } from './seed-team';

export interface DemoJob {
  title: string;
  department: DemoDepartment;
  subcategoryId: number;
  cityId: number;
  workArea?: string;
  cooperationTypeId?: number;
  isRemote?: boolean;
  millionTomans?: number;
  experienceYears?: number;
  summary: string;
  duties: string[];
  skills: string[];
  pastTitles: string[];
  fieldsOfStudy: string[];
  steps?: StepOutline[];
  customFields?: CustomField[];
  hasLongForm?: boolean;
  applicants: number;
  daysOld: number;
  status?: 'closed' | 'closing';
}

const tehran = 394;

export const demoJobs: DemoJob[] = [
  {
    title: 'سرپرست انبار',
    department: 'finance',
    subcategoryId: 1103,
    cityId: 1094,
    workArea: 'شهرک صنعتی سیمین‌دشت',
    millionTomans: 32,
    experienceYears: 4,
    summary:
      'انبار مرکزی ما روزانه بیش از دو هزار سفارش را آماده ارسال می‌کند و به سرپرستی باتجربه نیاز دارد.',
    duties: [
      'برنامه‌ریزی شیفت‌ها و سرپرستی تیم دوازده‌نفره',
      'کنترل موجودی و انبارگردانی دوره‌ای',
      'بهبود چیدمان و کاهش خطای ارسال',
    ],
    skills: ['انبارگردانی', 'کنترل موجودی', 'اکسل', 'مدیریت تیم', 'ایمنی انبار'],
    pastTitles: ['انباردار', 'مسئول انبار', 'کارشناس لجستیک'],
    fieldsOfStudy: ['مهندسی صنایع', 'مدیریت صنعتی'],
    applicants: 6,
    daysOld: 58,
    status: 'closed',
  },
  {
    title: 'حسابدار ارشد',
    department: 'finance',
    subcategoryId: 401,
    cityId: tehran,
    workArea: 'میدان ونک',
    millionTomans: 45,
    experienceYears: 5,
    summary:
      'برای تیم مالی به همکاری نیاز داریم که بستن حساب‌ها و تکالیف قانونی را با اطمینان پیش ببرد.',
    duties: [
      'تهیه صورت‌های مالی ماهانه و سالانه',
      'ارسال اظهارنامه مالیاتی و صورتحساب‌های سامانه مودیان',
      'نظارت بر محاسبه حقوق و بیمه',
    ],
    skills: ['صورت‌های مالی', 'قوانین مالیاتی', 'حقوق و دستمزد', 'اکسل پیشرفته', 'بهای تمام‌شده'],
    pastTitles: ['حسابدار', 'حسابرس', 'کارشناس مالی'],
    fieldsOfStudy: ['حسابداری', 'مدیریت مالی'],
    hasLongForm: true,
    applicants: 11,
    daysOld: 26,
    status: 'closing',
  },
  {
    title: 'کارشناس فروش سازمانی',
    department: 'sales',
    subcategoryId: 101,
    cityId: 122,
    workArea: 'خیابان چهارباغ بالا',
    millionTomans: 28,
    experienceYears: 2,
    summary:
      'دفتر اصفهان در حال گسترش است. شما نخستین کسی هستید که مشتریان سازمانی استان با او صحبت می‌کنند.',
    duties: [
      'یافتن مشتریان تازه و برگزاری جلسه معرفی محصول',
      'تهیه پیشنهاد قیمت و پیگیری قرارداد',
      'حفظ ارتباط با مشتریان پس از فروش',
    ],
    skills: ['مذاکره', 'فروش سازمانی', 'CRM', 'ارائه و سخنوری', 'تنظیم قرارداد'],
    pastTitles: ['کارشناس فروش', 'بازاریاب', 'کارشناس توسعه بازار'],
    fieldsOfStudy: ['مدیریت بازرگانی', 'مدیریت کسب‌وکار'],
    applicants: 10,
    daysOld: 21,
  },
  {
    title: 'طراح محصول (UI/UX)',
    department: 'product',
    subcategoryId: 302,
    cityId: tehran,
    isRemote: true,
    experienceYears: 3,
    summary: 'هزاران فروشنده هر روز با پنل ما کار می‌کنند. کمک کنید کارشان ساده‌تر و سریع‌تر شود.',
    duties: [
      'پژوهش کاربر و آزمون کاربردپذیری',
      'طراحی جریان‌ها و نمونه‌های تعاملی',
      'نگهداری سیستم طراحی راست‌به‌چپ',
    ],
    skills: ['Figma', 'پژوهش کاربر', 'سیستم طراحی', 'نمونه‌سازی', 'دسترس‌پذیری'],
    pastTitles: ['طراح رابط کاربری', 'طراح محصول', 'طراح گرافیک'],
    fieldsOfStudy: ['طراحی صنعتی', 'گرافیک'],
    applicants: 8,
    daysOld: 15,
  },
  {
    title: 'کارآموز پشتیبانی مشتریان',
    department: 'sales',
    subcategoryId: 701,
    cityId: 1326,
    cooperationTypeId: 4,
    summary: 'دوره‌ای سه‌ماهه با آموزش و حقوق، و امکان استخدام در پایان دوره.',
    duties: [
      'پاسخ به تماس‌ها و پیام‌های مشتریان',
      'ثبت و پیگیری درخواست‌ها تا حل کامل',
      'تکمیل راهنمای پرسش‌های پرتکرار',
    ],
    skills: ['فن بیان', 'تایپ ده‌انگشتی', 'حل مسئله', 'کار گروهی'],
    pastTitles: ['اپراتور مرکز تماس', 'فروشنده'],
    fieldsOfStudy: ['روان‌شناسی', 'علوم ارتباطات'],
    applicants: 5,
    daysOld: 6,
  },
  {
    title: 'برنامه‌نویس ارشد فرانت‌اند',
    department: 'product',
    subcategoryId: 202,
    cityId: tehran,
    workArea: 'میدان ونک',
    isRemote: true,
    millionTomans: 80,
    experienceYears: 4,
    summary: 'تیم هشت‌نفره ما فروشگاه‌سازی را می‌سازد که باید روی هر گوشی و با هر اینترنتی سریع باشد.',
    duties: [
      'توسعه پنل فروشندگان با React و TypeScript',
      'بهبود سرعت بارگذاری صفحه‌ها',
      'بازبینی کد و همراهی با همکاران تازه‌کار',
    ],
    skills: ['React', 'TypeScript', 'Next.js', 'CSS', 'آزمون‌نویسی', 'Git'],
    pastTitles: ['برنامه‌نویس فرانت‌اند', 'توسعه‌دهنده وب', 'مهندس نرم‌افزار'],
    fieldsOfStudy: ['مهندسی کامپیوتر', 'علوم کامپیوتر', 'فناوری اطلاعات'],
    steps: [
      { kind: 'new', name: 'رزومه‌های جدید' },
      { kind: 'screening', name: 'گفت‌وگوی تلفنی' },
      { kind: 'interview', name: 'مصاحبه فنی' },
      { kind: 'offer', name: 'پیشنهاد همکاری' },
      { kind: 'hired', name: 'استخدام‌شده' },
    ],
    customFields: [
      {
        key: 'q_start',
        label: 'از چه زمانی می‌توانید شروع کنید؟',
        type: 'single',
        required: false,
        options: ['همین هفته', 'تا یک ماه دیگر', 'بیش از یک ماه دیگر'],
      },
    ],
    applicants: 22,
    daysOld: 13,
  },
];
