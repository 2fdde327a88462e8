declare module 'persian-date' {
  export default class PersianDate {
    toLocale(locale: 'fa' | 'en'): PersianDate;
    rangeName(): { months: string[]; weekdays: string[]; weekdaysMin: string[] };
  }
}
