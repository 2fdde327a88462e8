/** The `detail` of each event. Events bubble from the widget's element and hold no personal data. */
export interface JobBoardEvents {
  /** The first list or job is on screen. */
  'jazb:ready': { company: string };
  'jazb:job-opened': { company: string; jobId: number };
  'jazb:applied': { company: string; jobId: number };
  /** `code` is the HTTP status, or 0 when the server could not be reached. */
  'jazb:error': { company: string; code: number; jobId?: number };
}

type JobBoardEventMap = { [Type in keyof JobBoardEvents]: CustomEvent<JobBoardEvents[Type]> };

declare global {
  interface GlobalEventHandlersEventMap extends JobBoardEventMap {}
}
