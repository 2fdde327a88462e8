// Runs before the first paint, so that the page never shows in the wrong theme or direction.
{
  const html = document.documentElement;
  const theme = localStorage.getItem('jazb.theme');
  html.style.colorScheme = theme === 'light' || theme === 'dark' ? theme : 'light dark';
  const locale =
    localStorage.getItem('jazb.locale') ?? new URLSearchParams(location.search).get('lang');
  if (locale === 'en') Object.assign(html, { lang: 'en', dir: 'ltr' });
}
