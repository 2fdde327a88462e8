// Made-up ads and mail, written by a language model. No real board's mail was seen.
import type { MailDoubt } from '../modules/job-boards/tables';

export interface DemoAd {
  boardId: number;
  title: string;
  code: string;
  /** It is connected to the demo's job of the same title. */
  isConnected?: boolean;
  isExpired?: boolean;
}

export const demoAds: DemoAd[] = [
  { boardId: 1, title: 'سرپرست انبار', code: 'aban/Wq3d', isConnected: true, isExpired: true },
  { boardId: 3, title: 'کارشناس حقوق و دستمزد', code: '900112', isExpired: true },
  { boardId: 4, title: 'Data Analyst', code: '700341', isExpired: true },
  { boardId: 1, title: 'کارشناس دیجیتال مارکتینگ', code: 'aban/M2kd' },
  { boardId: 3, title: 'مسئول دفتر مدیرعامل', code: '900254' },
  { boardId: 4, title: 'DevOps Engineer', code: '700415' },
  { boardId: 1, title: 'کارشناس تضمین کیفیت نرم‌افزار', code: 'aban/Q8rt' },
  { boardId: 3, title: 'کارشناس منابع انسانی', code: '900287' },
  { boardId: 1, title: 'کارآموز پشتیبانی مشتریان', code: 'aban/P5ns' },
  { boardId: 4, title: 'Senior Front-End Developer', code: '700468' },
  { boardId: 3, title: 'کارشناس فروش سازمانی', code: '900301' },
  { boardId: 3, title: 'حسابدار ارشد', code: '900318', isConnected: true },
  { boardId: 1, title: 'طراح محصول (UI/UX)', code: 'aban/D7ux' },
  { boardId: 1, title: 'کارشناس فروش سازمانی', code: 'aban/S4le', isConnected: true },
  { boardId: 1, title: 'برنامه‌نویس ارشد فرانت‌اند', code: 'aban/F9nt', isConnected: true },
];

export interface DemoMail {
  /** The demo job whose kind of applicant sent it. */
  job: string;
  adCode?: string;
  hoursAgo: number;
  lacks?: 'file' | 'mobile';
  doubt?: MailDoubt;
}

export const demoMails: DemoMail[] = [
  { job: 'حسابدار ارشد', adCode: '900318', hoursAgo: 120 },
  { job: 'سرپرست انبار', adCode: 'aban/Wq3d', hoursAgo: 100 },
  { job: 'کارشناس فروش سازمانی', adCode: '900301', hoursAgo: 96 },
  { job: 'کارشناس فروش سازمانی', adCode: 'aban/S4le', hoursAgo: 70 },
  { job: 'حسابدار ارشد', hoursAgo: 50 },
  { job: 'کارآموز پشتیبانی مشتریان', hoursAgo: 30, doubt: 'suspectSender' },
  { job: 'کارشناس فروش سازمانی', adCode: 'aban/S4le', hoursAgo: 26, lacks: 'file' },
  { job: 'طراح محصول (UI/UX)', adCode: 'aban/D7ux', hoursAgo: 9 },
  { job: 'برنامه‌نویس ارشد فرانت‌اند', adCode: 'aban/F9nt', hoursAgo: 5, lacks: 'mobile' },
  { job: 'طراح محصول (UI/UX)', adCode: 'aban/D7ux', hoursAgo: 2 },
];
