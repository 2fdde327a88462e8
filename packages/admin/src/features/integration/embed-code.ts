import type { JobBoardOptions } from '@jazb/jobboard-widget';

/** Options with no value are left out of the code. */
export type EmbedOptions = JobBoardOptions & { host: string };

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

function scriptSource({ host }: EmbedOptions): string {
  return attribute('src', `${host}/embed/jobboard.js`);
}

export function careersPageUrl(options: EmbedOptions): string {
  return `${options.host}/jobOpportunity?${new URLSearchParams(settingsOf(options))}`;
}

export function scriptCode(options: EmbedOptions): string {
  return `<script async ${scriptSource(options)} ${dataAttributes(settingsOf(options))}></script>`;
}

/** The element names the host, so the script may be moved, delayed or merged with others. */
export function placeholderCode(options: EmbedOptions): string {
  const attributes = dataAttributes([['host', options.host], ...settingsOf(options)]);
  return `<div data-jazb-jobboard ${attributes}></div>\n<script async ${scriptSource(options)}></script>`;
}

export function iframeCode(options: EmbedOptions, title: string): string {
  const attributes = [attribute('src', careersPageUrl(options)), attribute('title', title)];
  return `<iframe ${attributes.join(' ')} width="100%" height="800" frameborder="0"></iframe>`;
}

export function npmCode(options: EmbedOptions): string {
  const literal = JSON.stringify(options, null, 2).replace(/^ {2}"(\w+)":/gm, '  $1:');
  return `import { mount } from "@jazb/jobboard-widget";\n\nconst unmount = mount(document.getElementById("jobs"), ${literal});`;
}
