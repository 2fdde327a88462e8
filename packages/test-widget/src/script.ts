import { discover, optionsOf } from '@jazb/ui/embed';
import { renderTest } from './entry/render-test';

const numeric = ['test', 'job', 'resumeId', 'radius'];

discover('test', (element, attributes) => renderTest(element, optionsOf(attributes, numeric)));
