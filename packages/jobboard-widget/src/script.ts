import { discover, optionsOf } from '@jazb/ui/embed';
import { renderBoard } from './board/render-board';

const numeric = ['job', 'category', 'province', 'city', 'cooperationType', 'radius'];
const flags = ['remote', 'history', 'recordVisits'];

discover('jobboard', (element, attributes) =>
  renderBoard(element, optionsOf(attributes, numeric, flags)),
);
