/** The widget's own options. `company` is empty in a publisher's widget. */
interface Source {
  company: string;
  publisher?: string;
}

/** The `detail` of each event. Events bubble from the widget's element and hold no personal data. */
export interface JobBoardEvents {
  /** The first list or job is on screen. */
  'jazb:ready': Source;
  'jazb:job-opened': Source & { jobId: number };
  'jazb:applied': Source & { jobId: number };
  /** `code` is the HTTP status, or 0 when the server could not be reached. */
  'jazb:error': Source & { code: number; jobId?: number };
}

type JobBoardEventMap = { [Type in keyof JobBoardEvents]: CustomEvent<JobBoardEvents[Type]> };

declare global {
  interface GlobalEventHandlersEventMap extends JobBoardEventMap {}
}
