/** The `detail` of each event. Events bubble from the widget's element and hold no personal data. */
export interface TestEvents {
  'jazb:test-started': { testId: number };
  /** The sitting was handed in, or its time ran out, while it was on screen. */
  'jazb:test-finished': { testId: number };
}

type TestEventMap = { [Type in keyof TestEvents]: CustomEvent<TestEvents[Type]> };

declare global {
  interface GlobalEventHandlersEventMap extends TestEventMap {}
}
