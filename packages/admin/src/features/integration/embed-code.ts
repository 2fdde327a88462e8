import { testPagePath } from '@jazb/core/domain';
import type { JobBoardOptions } from '@jazb/jobboard-widget';
import type { TestOptions } from '@jazb/test-widget';

export type WidgetOptions = JobBoardOptions | TestOptions;

/** Options with no value are left out of the code. */
export type EmbedOptions = WidgetOptions & { host: string };

function widgetOf(options: WidgetOptions): 'jobboard' | 'test' {
  return 'test' in options ? 'test' : 'jobboard';
}

function settingsOf({ host, ...options }: EmbedOptions): [string, string][] {
  return Object.entries(options)
    .filter(([, value]) => value !== undefined)
    .map(([name, value]) => [name.replace(/[A-Z]/g, '-$&').toLowerCase(), String(value)]);
}

function attribute(name: string, value: string): string {
  return `${name}="${value.replaceAll('&', '&amp;').replaceAll('"', '&quot;')}"`;
}

function dataAttributes(settings: [string, string][]): string {
  return settings.map(([name, value]) => attribute(`data-${name}`, value)).join(' ');
}

function scriptSource(options: EmbedOptions): string {
  return attribute('src', `${options.host}/embed/${widgetOf(options)}.js`);
}

export function hostedPageUrl(options: EmbedOptions): string {
  const path = 'test' in options ? testPagePath(options.test) : '/jobOpportunity';
  const query = new URLSearchParams(settingsOf(options).filter(([name]) => name !== 'test'));
  return `${options.host}${path}?${query}`;
}

export function scriptCode(options: EmbedOptions): string {
  return `<script async ${scriptSource(options)} ${dataAttributes(settingsOf(options))}></script>`;
}

/** The element names the host, so the script may be moved, delayed or merged with others. */
export function placeholderCode(options: EmbedOptions): string {
  const attributes = dataAttributes([['host', options.host], ...settingsOf(options)]);
  return `<div data-jazb-${widgetOf(options)} ${attributes}></div>\n<script async ${scriptSource(options)}></script>`;
}

export function iframeCode(options: EmbedOptions, title: string): string {
  const attributes = [attribute('src', hostedPageUrl(options)), attribute('title', title)];
  return `<iframe ${attributes.join(' ')} width="100%" height="800" frameborder="0"></iframe>`;
}

export function npmCode(options: EmbedOptions): string {
  const literal = JSON.stringify(options, null, 2).replace(/^ {2}"(\w+)":/gm, '  $1:');
  const id = 'test' in options ? 'test' : 'jobs';
  return `import { mount } from "@jazb/${widgetOf(options)}-widget";\n\nconst unmount = mount(document.getElementById("${id}"), ${literal});`;
}
