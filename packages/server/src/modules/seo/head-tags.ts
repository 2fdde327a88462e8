import { dataScript, type Markup, markup } from '../../platform/markup';

export interface PageMeta {
  title: string;
  siteName: string;
  description?: string;
  /** The address that search engines should keep. Without one, they are asked to keep none. */
  canonical?: string;
  image?: string;
  feed?: string;
  structuredData?: object;
}

/** What search engines and link previews read, apart from the title element. */
export function headTags(meta: PageMeta): Markup {
  const { title, siteName, description, canonical, image, feed, structuredData } = meta;
  const openGraph = {
    type: 'website',
    title,
    description,
    url: canonical,
    image,
    site_name: siteName,
  };
  return markup`${[
    description && markup`<meta name="description" content="${description}">`,
    canonical
      ? markup`<link rel="canonical" href="${canonical}">`
      : markup`<meta name="robots" content="noindex">`,
    Object.entries(openGraph).map(
      ([name, value]) => value && markup`<meta property="og:${name}" content="${value}">`,
    ),
    markup`<meta name="twitter:card" content="summary">`,
    feed &&
      markup`<link rel="alternate" type="application/rss+xml" title="${siteName}" href="${feed}">`,
    structuredData && dataScript('application/ld+json', structuredData),
  ]}`;
}
