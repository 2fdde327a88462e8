import { translators } from '@jazb/core/i18n';
import { test } from 'vitest';
import { expectSameWording } from '../../../tooling/widget/expect-same-wording';
import './index';

test.each(['fa', 'en'])('the embed script words every message as Lingui does, in %s', (locale) =>
  expectSameWording(translators[locale]),
);
