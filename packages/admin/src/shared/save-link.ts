/** The server names the file. */
export function saveLink(href: string): void {
  Object.assign(document.createElement('a'), { href, download: '' }).click();
}
