import { parseAmount } from '@jazb/core';
import { discover, type EmbedAttributes } from '@jazb/ui/embed';
import { renderBoard } from './board/render-board';
import type { JobBoardOptions } from './options';

const numeric = ['job', 'category', 'province', 'city', 'cooperationType', 'radius'];
const flags = ['remote', 'history', 'recordVisits'];

function optionsOf(attributes: EmbedAttributes): JobBoardOptions {
  const entries = Object.entries(attributes).map(([name, text = '']) => {
    if (flags.includes(name)) return [name, !/^(false|0)$/i.test(text)];
    if (!text.trim()) return [name, undefined];
    // A mistyped id becomes NaN and is reported, rather than quietly showing every job.
    if (numeric.includes(name)) return [name, parseAmount(text.replace(/px$/, '')) ?? Number.NaN];
    return [name, text.trim()];
  });
  return Object.fromEntries(entries);
}

discover('jobboard', (element, attributes) => renderBoard(element, optionsOf(attributes)));
