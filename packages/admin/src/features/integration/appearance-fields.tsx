import { defaultLocale, locales } from '@jazb/core/i18n';
import type { JobBoardOptions } from '@jazb/jobboard-widget';
import {
  Button,
  Field,
  Ltr,
  lightColors,
  Row,
  SegmentedControl,
  Stack,
  styled,
  useFieldControl,
} from '@jazb/ui';
import { useLingui } from '@lingui/react/macro';
import type { ReactElement } from 'react';
import { languageNames } from '../../shared';

/** A default is left undefined, which keeps the code short. */
export type Appearance = Pick<JobBoardOptions, 'lang' | 'theme' | 'accent'>;

const Swatch = styled('input', {
  width: 48,
  height: '$controlMd',
  padding: 3,
  border: '1px solid $borderStrong',
  borderRadius: '$md',
  backgroundColor: '$surface',
  cursor: 'pointer',
  '&::-webkit-color-swatch-wrapper': { padding: 0 },
  '&::-webkit-color-swatch': { border: 0, borderRadius: 5 },
});

interface ValueProps<Value> {
  value: Value;
  onChange: (value: Value) => void;
}

function AccentInput({ value, onChange }: ValueProps<string | undefined>): ReactElement {
  const { t } = useLingui();
  const colour = value ?? lightColors.accent;
  return (
    <Row>
      <Swatch
        type="color"
        value={colour}
        onChange={({ target }) => onChange(target.value)}
        {...useFieldControl()}
      />
      <Ltr css={{ color: '$textMuted', fontFamily: '$mono', fontSize: '$sm' }}>{colour}</Ltr>
      {value && (
        <Button
          size="sm"
          variant="ghost"
          css={{ marginInlineStart: 'auto' }}
          onClick={() => onChange(undefined)}
        >
          {t`Use the default`}
        </Button>
      )}
    </Row>
  );
}

export function AppearanceFields({ value, onChange }: ValueProps<Appearance>): ReactElement {
  const { t } = useLingui();
  const themes = [
    { id: 'light', text: t`Light` },
    { id: 'dark', text: t`Dark` },
    { id: 'auto', text: t`Automatic` },
  ] as const;
  return (
    <Stack gap={3}>
      <Field label={t`Language`}>
        <SegmentedControl
          fullWidth
          options={locales.map((id) => ({ id, text: languageNames[id] }))}
          value={value.lang ?? defaultLocale}
          onChange={(lang) =>
            onChange({ ...value, lang: lang === defaultLocale ? undefined : lang })
          }
        />
      </Field>
      <Field label={t`Theme`}>
        <SegmentedControl
          fullWidth
          options={themes}
          value={value.theme ?? 'light'}
          onChange={(theme) => onChange({ ...value, theme: theme === 'light' ? undefined : theme })}
        />
      </Field>
      <Field label={t`Main colour`}>
        <AccentInput value={value.accent} onChange={(accent) => onChange({ ...value, accent })} />
      </Field>
    </Stack>
  );
}
