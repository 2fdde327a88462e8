import sanitizeHtml from 'sanitize-html';

const embeddedImage = /^data:image\/(png|jpeg|gif|webp);base64,[\w+/=]+$/;

/** Keeps what the editor can produce and nothing else. Images are embedded, so none can track. */
export function sanitiseRichText(html: string): string {
  return sanitizeHtml(html, {
    allowedTags: ['p', 'br', 'strong', 'em', 'u', 'ul', 'ol', 'li', 'pre', 'code', 'img'],
    allowedAttributes: { img: ['src', 'alt'] },
    allowedSchemesByTag: { img: ['data'] },
    transformTags: { b: 'strong', i: 'em', div: 'p', h1: 'p', h2: 'p', h3: 'p', h4: 'p' },
    exclusiveFilter: ({ tag, attribs }) => tag === 'img' && !embeddedImage.test(attribs.src ?? ''),
  });
}

/** Whether sanitised HTML would show nothing. */
export function isEmptyRichText(html: string): boolean {
  return !html.includes('<img') && html.replace(/<[^>]*>|\s/g, '') === '';
}

export function escapeHtml(text: string): string {
  return text.replace(/[&<>"']/g, (character) => `&#${character.charCodeAt(0)};`);
}

/** The words of sanitised HTML, on one line. */
export function plainTextOf(html: string): string {
  const entities: Record<string, string> = { amp: '&', lt: '<', gt: '>', quot: '"' };
  return html
    .replace(/<\/?(strong|em|u|code)>/g, '')
    .replace(/<[^>]*>/g, ' ')
    .replace(/&(amp|lt|gt|quot);/g, (_, name: string) => entities[name] ?? '')
    .replace(/\s+/g, ' ')
    .trim();
}
