import { keyOf } from './vocabulary';

function wordsOf(list: string): Set<string> {
  return new Set(list.split(' ').map(keyOf));
}

const titles = wordsOf('جناب سرکار آقای خانم دکتر مهندس mr mrs ms miss dr');
const sayyid = wordsOf('سید سیده seyed seyyed sayed seyedeh');
// Double given names, such as «محمد رضا» and «نازنین زهرا», are often typed with a space.
const firstHalves = wordsOf('محمد امیر علی غلام احمد حمید نازنین فاطمه mohammad amir ali');
const secondHalves = wordsOf(
  'رضا حسین حسن علی مهدی جواد امین محمد اکبر اصغر صادق باقر عباس زهرا reza hossein ali mahdi',
);
const familyEndings = wordsOf('زاده پور نژاد نیا فر خانی آبادی وند لو zadeh pour nejad nia');

/** The given name is the first word, unless it is a double one or follows a comma. */
export function splitFullName(fullName: string): { firstName: string; lastName: string } {
  const [family, given, more] = fullName.split(/[,،]/).map((part) => part.trim());
  if (family && given && !more) return { firstName: given, lastName: family };

  const words = fullName.split(/\s+/);
  const isAmong = (list: Set<string>, at: number): boolean => list.has(keyOf(words[at] ?? ''));
  while (words.length > 1 && isAmong(titles, 0)) words.shift();
  let length = words.length > 2 && isAmong(sayyid, 0) ? 2 : 1;
  const isDouble = isAmong(firstHalves, length - 1) && isAmong(secondHalves, length);
  if (
    words[length + 1] &&
    (isDouble ? !isAmong(familyEndings, length + 1) : words[length] === 'سادات')
  ) {
    length++;
  }
  return { firstName: words.slice(0, length).join(' '), lastName: words.slice(length).join(' ') };
}
