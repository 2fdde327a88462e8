// Stands in for Lingui's run time in the embed scripts, where its dates, selects, ordinals and
// events would cost a twentieth of the budget. A test holds it to Lingui on every message.

/** As Lingui compiles a message: text, a value's name, or a plural with its forms. */
type Token = string | [name: string, type?: 'plural', forms?: Record<string, Token[]>];
type Values = Record<string, unknown>;

interface SmallI18n {
  locale: string;
  messages: Record<string, Token[]>;
  _: (descriptor: { id: string; values?: Values }) => string;
}

export function setupI18n({ locale }: { locale: string }): SmallI18n {
  const messages: SmallI18n['messages'] = {};

  function fill(tokens: Token[], values: Values, count?: number): string {
    const parts = tokens.map((token) => {
      if (typeof token === 'string')
        return (token === '#' && count?.toLocaleString(locale)) || token;
      const [name, , forms] = token;
      if (!forms) return values[name];
      const number = Number(values[name]);
      const form = forms[new Intl.PluralRules(locale).select(number)] ?? forms.other ?? [];
      return fill(form, values, number);
    });
    return parts.join('');
  }

  return { locale, messages, _: ({ id, values = {} }) => fill(messages[id] ?? [], values) };
}
