import type { Facet } from '../../../assessments/big-five/key';
import type { Bilingual } from '../../../assessments/bilingual';

/** In everyday words, never clinical ones. `meaning` is that of a high score. */
export const facets: { id: Facet; name: Bilingual; meaning: Bilingual }[] = [
  {
    id: 'E1',
    name: { en: 'Friendliness', fa: 'صمیمیت' },
    meaning: { en: 'Warming to people quickly', fa: 'زود گرم گرفتن با دیگران' },
  },
  {
    id: 'E2',
    name: { en: 'Sociability', fa: 'جمع‌دوستی' },
    meaning: { en: 'Enjoying crowds and company', fa: 'لذت بردن از جمع و شلوغی' },
  },
  {
    id: 'E3',
    name: { en: 'Assertiveness', fa: 'قاطعیت' },
    meaning: { en: 'Taking charge and leading', fa: 'به دست گرفتن زمام کار' },
  },
  {
    id: 'E4',
    name: { en: 'Activity', fa: 'پرتحرکی' },
    meaning: { en: 'Keeping a fast, busy pace', fa: 'آهنگ تند و پرمشغله زندگی' },
  },
  {
    id: 'E5',
    name: { en: 'Excitement seeking', fa: 'هیجان‌خواهی' },
    meaning: { en: 'Looking for thrills and adventure', fa: 'جست‌وجوی هیجان و ماجرا' },
  },
  {
    id: 'E6',
    name: { en: 'Cheerfulness', fa: 'سرزندگی' },
    meaning: { en: 'Feeling joy and optimism', fa: 'شادی و خوش‌بینی' },
  },
  {
    id: 'A1',
    name: { en: 'Trust', fa: 'اعتماد' },
    meaning: { en: 'Assuming that people mean well', fa: 'خوش‌گمانی به نیت دیگران' },
  },
  {
    id: 'A2',
    name: { en: 'Straightforwardness', fa: 'روراستی' },
    meaning: { en: 'Dealing openly, without using people', fa: 'رفتار بی‌شیله‌پیله با دیگران' },
  },
  {
    id: 'A3',
    name: { en: 'Helpfulness', fa: 'یاری‌رسانی' },
    meaning: { en: 'Making time to help others', fa: 'وقت گذاشتن برای کمک به دیگران' },
  },
  {
    id: 'A4',
    name: { en: 'Cooperation', fa: 'مدارا' },
    meaning: { en: 'Avoiding quarrels and retaliation', fa: 'پرهیز از دعوا و تلافی' },
  },
  {
    id: 'A5',
    name: { en: 'Modesty', fa: 'فروتنی' },
    meaning: { en: 'Not claiming to be better', fa: 'خود را برتر ندانستن' },
  },
  {
    id: 'A6',
    name: { en: 'Sympathy', fa: 'همدردی' },
    meaning: { en: "Being moved by others' hardship", fa: 'متأثر شدن از سختی دیگران' },
  },
  {
    id: 'C1',
    name: { en: 'Sense of competence', fa: 'خودباوری در کار' },
    meaning: { en: 'Feeling able to get things done', fa: 'اطمینان به از پس کار برآمدن' },
  },
  {
    id: 'C2',
    name: { en: 'Orderliness', fa: 'نظم و ترتیب' },
    meaning: { en: 'Keeping things tidy and in place', fa: 'مرتب نگه داشتن چیزها' },
  },
  {
    id: 'C3',
    name: { en: 'Dutifulness', fa: 'پایبندی به تعهد' },
    meaning: { en: 'Keeping promises and rules', fa: 'ماندن سر قول و قاعده' },
  },
  {
    id: 'C4',
    name: { en: 'Drive to achieve', fa: 'سخت‌کوشی' },
    meaning: { en: 'Working hard, beyond the minimum', fa: 'تلاش بیش از حد انتظار' },
  },
  {
    id: 'C5',
    name: { en: 'Self-discipline', fa: 'خودانضباطی' },
    meaning: { en: 'Starting tasks and carrying out plans', fa: 'شروع کردن کار و اجرای برنامه' },
  },
  {
    id: 'C6',
    name: { en: 'Cautiousness', fa: 'سنجیدگی' },
    meaning: { en: 'Thinking before acting', fa: 'فکر کردن پیش از عمل' },
  },
  {
    id: 'N1',
    name: { en: 'Worry', fa: 'نگرانی' },
    meaning: { en: 'Expecting that things may go wrong', fa: 'دل‌مشغولی به اتفاق‌های بد' },
  },
  {
    id: 'N2',
    name: { en: 'Irritability', fa: 'زودرنجی' },
    meaning: { en: 'Being quick to feel annoyed', fa: 'زود دلخور و کلافه شدن' },
  },
  {
    id: 'N3',
    name: { en: 'Discouragement', fa: 'دلسردی' },
    meaning: { en: 'Losing heart at times', fa: 'گاه‌به‌گاه از دل‌ودماغ افتادن' },
  },
  {
    id: 'N4',
    name: { en: 'Shyness', fa: 'کم‌رویی' },
    meaning: { en: 'Feeling uneasy among strangers', fa: 'معذب بودن میان غریبه‌ها' },
  },
  {
    id: 'N5',
    name: { en: 'Indulgence', fa: 'وسوسه‌پذیری' },
    meaning: { en: 'Finding temptations hard to resist', fa: 'سخت گذشتن از خواسته‌های لحظه‌ای' },
  },
  {
    id: 'N6',
    name: { en: 'Sensitivity to pressure', fa: 'حساسیت به فشار' },
    meaning: { en: 'Feeling strained when much happens at once', fa: 'سنگینی کردن فشارهای هم‌زمان' },
  },
  {
    id: 'O1',
    name: { en: 'Imagination', fa: 'تخیل' },
    meaning: { en: 'Enjoying daydreams and fantasy', fa: 'لذت بردن از خیال‌پردازی' },
  },
  {
    id: 'O2',
    name: { en: 'Interest in art', fa: 'ذوق هنری' },
    meaning: { en: 'Noticing and valuing beauty', fa: 'دیدن و ارج نهادن به زیبایی' },
  },
  {
    id: 'O3',
    name: { en: 'Awareness of feelings', fa: 'آگاهی از احساسات' },
    meaning: { en: "Noticing one's own and others' emotions", fa: 'توجه به احساس خود و دیگران' },
  },
  {
    id: 'O4',
    name: { en: 'Love of variety', fa: 'تنوع‌طلبی' },
    meaning: { en: 'Preferring the new to the familiar', fa: 'ترجیح تازه‌ها به چیزهای آشنا' },
  },
  {
    id: 'O5',
    name: { en: 'Interest in ideas', fa: 'کنجکاوی فکری' },
    meaning: { en: 'Enjoying abstract questions', fa: 'علاقه به بحث‌های نظری' },
  },
];
