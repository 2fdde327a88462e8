/** In pixels. */
export const breakpoints = { sm: 576, md: 768, lg: 992, xl: 1200 } as const;

export const searchDebounceMs = 1000;
/** The least gap between two automatic page loads. It never holds back data that has arrived. */
export const infiniteScrollGapMs = 2000;
export const resizeThrottleMs = 200;
/** How far the page scrolls, in pixels, before the button that returns to the top appears. */
export const scrollToTopAfter = 300;
/** How far the page scrolls, in pixels, before a sticky card lifts off it. */
export const stickyCardOffset = 300;
export const progressMaximum = 100;
export const circleSelectorLevels = 4;
export const rememberedTabKey = 'builderTab';
