import { cleanup } from '@testing-library/react';
import { afterEach, vi } from 'vitest';

// jsdom has no layout, and so none of the browser's means of watching it.
class IdleObserver {
  observe() {}
  unobserve() {}
  disconnect() {}
}

Object.assign(globalThis, {
  ResizeObserver: IdleObserver,
  IntersectionObserver: IdleObserver,
  IS_REACT_ACT_ENVIRONMENT: true,
});
Object.assign(Element.prototype, { scrollIntoView() {}, hasPointerCapture: () => false });

afterEach(() => {
  cleanup();
  vi.useRealTimers();
  vi.unstubAllGlobals();
  localStorage.clear();
});
