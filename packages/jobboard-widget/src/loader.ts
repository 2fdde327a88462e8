// This is `/embed/jobboard.js`. Browsers keep it briefly, and the widget that it loads for a year.
(() => {
  // The server fills it in, for a copy of this file that a site's cache serves.
  const ownOrigin = 'https://jazb.invalid';
  const tag = document.currentScript as HTMLScriptElement | null;
  const host = /^(https?:\/\/[^/]+)\/embed\/jobboard\.js/.exec(tag?.src ?? '')?.[1] ?? ownOrigin;

  function load(triesLeft: number): void {
    const widget = Object.assign(document.createElement('script'), {
      src: `${host}/embed/jobboard-runner.js`,
      nonce: tag?.nonce ?? '',
      onerror() {
        widget.remove();
        if (triesLeft > 0) setTimeout(load, 3000, triesLeft - 1);
      },
    });
    Object.assign(widget.dataset, tag?.dataset);
    if (tag?.isConnected) tag.after(widget);
    else document.head.append(widget);
  }
  load(5);
})();
