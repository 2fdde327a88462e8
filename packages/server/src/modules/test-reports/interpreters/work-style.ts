import { inLanguage } from '../../../assessments/bilingual';
import {
  workStyle as instrument,
  type Style,
  styles,
  type WorkStyleResult,
} from '../../../assessments/work-style/work-style';
import { readingOf, say } from '../prose/portrait';
import { evenStyles, workStyles } from '../prose/work-styles';
import type { Interpreter } from './interpreter';

/** Choosing at random gives scores with a standard deviation of 3.5, so less than this says nothing. */
const leastToStandOut = 4;

/** The styles that stand out above zero or, with a direction of -1, below it. Furthest first. */
function standingOut({ scores }: WorkStyleResult, direction: 1 | -1): Style[] {
  return styles
    .filter((style) => scores[style] * direction >= leastToStandOut)
    .sort((a, b) => (scores[b] - scores[a]) * direction);
}

export const workStyle: Interpreter<WorkStyleResult> = {
  findings(result, reader) {
    const nameOf = (style: Style): string => say(workStyles[style].name, reader);
    const leading = standingOut(result, 1);
    return {
      kind: 'style',
      range: instrument.itemCount,
      styles: styles.map((id) => ({
        id,
        name: nameOf(id),
        meaning: say(workStyles[id].meaning, reader),
        score: result.scores[id],
      })),
      leading: leading.map((id) => ({ name: nameOf(id), ...readingOf(workStyles[id], reader) })),
      even: leading.length === 0 ? readingOf(evenStyles, reader) : null,
      least: standingOut(result, -1).map((id) => ({
        name: nameOf(id),
        text: say(workStyles[id].whenLeast, reader),
      })),
    };
  },
  measures: (i18n) =>
    styles.map((id) => ({ id, name: inLanguage(workStyles[id].name, i18n), canSort: false })),
  row: (result, i18n) => ({
    summary:
      new Intl.ListFormat(i18n.locale).format(
        standingOut(result, 1).map((id) => inLanguage(workStyles[id].name, i18n)),
      ) || null,
    values: styles.map((id) => ({ value: result.scores[id], text: null })),
  }),
};
