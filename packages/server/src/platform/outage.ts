/** Something that we stand on is down. A request answers 503, and a task is tried again later. */
export class Outage extends Error {}
