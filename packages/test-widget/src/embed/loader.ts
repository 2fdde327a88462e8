// This is `/embed/test.js`. A browser runs none of a file that it cannot parse, so the widget could
// not itself say that the browser is too old. This is built as ES5, imports nothing, not even its
// translations, and calls only what Internet Explorer has until it knows better.
(() => {
  // The server fills it in, for a copy of this file that a site's cache serves.
  const ownOrigin = 'https://jazb.invalid';
  const script = document.currentScript as HTMLScriptElement | null;

  function loadRunner(triesLeft: number): void {
    const origin = /^(https?:\/\/[^/]+)\/embed\/test\.js/.exec(script?.src ?? '')?.[1] ?? ownOrigin;
    const runner = document.createElement('script');
    runner.src = `${origin}/embed/test-runner.js`;
    runner.nonce = script?.nonce ?? '';
    runner.onerror = () => {
      runner.remove();
      if (triesLeft > 0) setTimeout(loadRunner, 3000, triesLeft - 1);
    };
    Object.assign(runner.dataset, script?.dataset);
    if (script?.isConnected) script.after(runner);
    else document.head.append(runner);
  }

  function explainAt(place: Element): void {
    if (place.hasAttribute('data-jazb-refused')) return;
    place.setAttribute('data-jazb-refused', '');
    const isEnglish = /^en/i.test(place.getAttribute('data-lang') ?? '');
    const notice = document.createElement('p');
    notice.setAttribute('role', 'alert');
    notice.dir = isEnglish ? 'ltr' : 'rtl';
    notice.style.cssText = 'padding:16px;background:#fdf2d9;color:#855000';
    notice.textContent = isEnglish
      ? 'This test cannot be viewed in this browser. Open the link in a recent Chrome, Firefox or Safari.'
      : 'این آزمون در این مرورگر قابل مشاهده نیست. لینک را در نسخه تازه کروم، فایرفاکس یا سافاری باز کنید.';
    if (place.tagName !== 'SCRIPT') place.appendChild(notice);
    else if (document.body.contains(place)) place.insertAdjacentElement('afterend', notice);
    else document.body.appendChild(notice);
  }

  function explain(): void {
    const places = '[data-jazb-test], script[data-test][src*="/embed/test.js"]';
    if (document.body) Array.prototype.forEach.call(document.querySelectorAll(places), explainAt);
  }

  const isRecent =
    'attachShadow' in document.documentElement &&
    'replaceAll' in String.prototype &&
    CSS.supports('inset', '0');
  if (isRecent) loadRunner(5);
  else {
    explain();
    document.addEventListener('DOMContentLoaded', explain);
  }
})();
