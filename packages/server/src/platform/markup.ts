/** HTML or XML that is safe to send as it is. */
export class Markup {
  constructor(readonly text: string) {}

  toString(): string {
    return this.text;
  }
}

type Part = Markup | string | number | null | undefined | false | Part[];

/** One of these, even as an entity, makes a whole XML document unreadable. */
function withoutControls(text: string): string {
  return text.replace(/(?![\t\n\r])[\p{Cc}\p{Cs}\ufffe\uffff]/gu, '');
}

function write(part: Part): string {
  if (part instanceof Markup) return part.text;
  if (Array.isArray(part)) return part.map(write).join('');
  if (part == null || part === false) return '';
  return withoutControls(String(part)).replace(/[&<>"']/g, (each) => `&#${each.charCodeAt(0)};`);
}

/** A template in which every value is text, unless it is `Markup` itself. */
export function markup(template: TemplateStringsArray, ...parts: Part[]): Markup {
  return new Markup(String.raw({ raw: template }, ...parts.map(write)));
}

export function cdata(text: string): Markup {
  return new Markup(`<![CDATA[${withoutControls(text).replaceAll(']]>', ']]]]><![CDATA[>')}]]>`);
}

/** A script element that holds data, which nothing in the data can close. */
export function dataScript(type: string, data: unknown, id?: string): Markup {
  const json = new Markup(JSON.stringify(data).replaceAll('<', '\\u003c'));
  return markup`<script type="${type}"${id && markup` id="${id}"`}>${json}</script>`;
}
