import type { TicketDepartment } from '@jazb/core/domain';

export interface DemoTicket {
  author: 'senior' | 'hr';
  subject: string;
  department: TicketDepartment;
  priority: number;
  daysAgo: number;
  /** The author and support, by turns. */
  messages: [string, ...string[]];
  /** The name of a resume that is attached to the first message. */
  attachment?: string;
  isClosed?: true;
}

export const demoTickets: DemoTicket[] = [
  {
    author: 'senior',
    subject: 'نمایش فرصت‌های شغلی در سایت شرکت',
    department: 'technical',
    priority: 2,
    daysAgo: 24,
    messages: [
      'سلام. می‌خواهیم فرصت‌های شغلی را در صفحه «همکاری با ما» سایت خودمان نشان بدهیم. از کجا شروع کنیم؟',
      'سلام، وقت بخیر. کد آماده در تنظیمات است؛ آن را کپی کنید و هر جای صفحه که می‌خواهید فهرست دیده شود بگذارید. رنگ و زبان را هم همان‌جا می‌توانید عوض کنید.',
      'انجام شد و درست کار می‌کند. ممنون.',
    ],
    isClosed: true,
  },
  {
    author: 'senior',
    subject: 'درج شناسه ملی شرکت در فاکتور',
    department: 'financial',
    priority: 2,
    daysAgo: 3,
    messages: [
      'سلام. واحد مالی ما فاکتور را فقط با شناسه ملی شرکت می‌پذیرد. کجا باید آن را وارد کنیم؟',
      'سلام. شناسه ملی و نشانی را در تنظیمات، در بخش اطلاعات شرکت وارد کنید.\nاگر پرسش دیگری ماند، همین‌جا بنویسید.',
    ],
  },
  {
    author: 'hr',
    subject: 'گزارش ماهانه استخدام با ایمیل',
    department: 'feedback',
    priority: 1,
    daysAgo: 2,
    messages: [
      'اگر خلاصه استخدام‌های هر ماه خودکار برای مدیران ایمیل شود، کار ما خیلی ساده‌تر می‌شود.',
    ],
  },
  {
    author: 'senior',
    subject: 'بارگذاری گروهی رزومه‌های نمایشگاه کار',
    department: 'technical',
    priority: 3,
    daysAgo: 0.2,
    messages: [
      'سلام. از نمایشگاه کار حدود ۷۰۰ رزومه داریم و باید تا شنبه بررسی شوند. همه را یک‌جا می‌شود بارگذاری کرد؟',
      'سلام. هر بار تا ۵۰۰ فایل PDF را می‌توانید بارگذاری کنید، پس در دو نوبت انجام می‌شود.',
      'ممنون. یک نمونه ساختگی با همان قالب در پیام اول هست. نام و شماره همراه از این قالب خوانده می‌شود؟',
    ],
    attachment: 'نمونه قالب رزومه.pdf',
  },
];
