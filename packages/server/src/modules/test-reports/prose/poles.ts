import type { Bilingual } from '../../../assessments/bilingual';
import type { Pole } from '../../../assessments/type-indicator/type-indicator';

export const axisNames: Bilingual[] = [
  { en: 'Source of energy', fa: 'منبع انرژی' },
  { en: 'Focus of attention', fa: 'کانون توجه' },
  { en: 'Way of deciding', fa: 'شیوه تصمیم‌گیری' },
  { en: 'Way of organising', fa: 'شیوه سامان دادن کارها' },
];

export const unclearAxis: Bilingual = {
  en: '[Their|Your] answers were split almost evenly, so [they|you] may well use both sides.',
  fa: '[پاسخ‌هایش|پاسخ‌هایتان] تقریباً نصف‌نصف بوده است؛ پس احتمالاً از هر دو شیوه استفاده [می‌کند|می‌کنید].',
};

export const poles: Record<Pole, { name: Bilingual; text: Bilingual }> = {
  E: {
    name: { en: 'Outward', fa: 'برون‌گرا' },
    text: {
      en: '[They|You] gain energy from people, and think by talking.',
      fa: 'از بودن با دیگران انرژی [می‌گیرد|می‌گیرید] و با حرف زدن فکر [می‌کند|می‌کنید].',
    },
  },
  I: {
    name: { en: 'Inward', fa: 'درون‌گرا' },
    text: {
      en: '[They|You] gain energy from quiet, and think before talking.',
      fa: 'از خلوت انرژی [می‌گیرد|می‌گیرید] و پیش از حرف زدن فکر [می‌کند|می‌کنید].',
    },
  },
  S: {
    name: { en: 'Concrete', fa: 'واقع‌نگر' },
    text: {
      en: '[They|You] attend first to facts, details and experience.',
      fa: 'اول به واقعیت‌ها، جزئیات و تجربه توجه [می‌کند|می‌کنید].',
    },
  },
  N: {
    name: { en: 'Intuitive', fa: 'شهودی' },
    text: {
      en: '[They|You] attend first to patterns, meanings and possibilities.',
      fa: 'اول به الگوها، معناها و امکان‌ها توجه [می‌کند|می‌کنید].',
    },
  },
  T: {
    name: { en: 'Analytical', fa: 'تحلیلی' },
    text: {
      en: '[They|You] decide mainly by logic and consistent standards.',
      fa: 'بیشتر بر پایه منطق و معیارهای یکسان تصمیم [می‌گیرد|می‌گیرید].',
    },
  },
  F: {
    name: { en: 'Empathic', fa: 'همدل' },
    text: {
      en: '[They|You] decide mainly by values and the effect on people.',
      fa: 'بیشتر بر پایه ارزش‌ها و اثر تصمیم بر آدم‌ها تصمیم [می‌گیرد|می‌گیرید].',
    },
  },
  J: {
    name: { en: 'Planned', fa: 'برنامه‌مند' },
    text: {
      en: '[They|You] like matters settled and work planned ahead.',
      fa: 'دوست [دارد|دارید] تکلیف کارها روشن و برنامه از پیش معلوم باشد.',
    },
  },
  P: {
    name: { en: 'Flexible', fa: 'منعطف' },
    text: {
      en: '[They|You] like to keep options open and adapt along the way.',
      fa: 'دوست [دارد|دارید] گزینه‌ها باز بماند و در مسیر تصمیم [بگیرد|بگیرید].',
    },
  },
};
