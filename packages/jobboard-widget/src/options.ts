/** Each option is also a `data-*` attribute, in kebab case. */
export interface JobBoardOptions {
  /** Jazb's origin. By default the script's, or for `mount` the page's own. */
  host?: string;
  /** The company's public slug. Required unless `publisher` is given. */
  company?: string;
  /** A publisher's slug, which is credited. Without `company`, shows all its approved ads. */
  publisher?: string;
  /** Shows this one job and no list. */
  job?: number;
  /** What the search box starts with. */
  query?: string;
  /** Lists only jobs of this category id. */
  category?: number;
  /** Lists only jobs in this province id. */
  province?: number;
  /** Lists only jobs in this city id. */
  city?: number;
  /** Lists only jobs that are 1 full time, 2 part time, 3 contract or 4 internship. */
  cooperationType?: number;
  /** Lists only remote jobs. */
  remote?: boolean;
  /** `fa` by default. */
  lang?: 'fa' | 'en';
  /** `light` by default; `auto` follows the device. */
  theme?: 'light' | 'dark' | 'auto';
  /** Any CSS colour. Text on it and in it is adjusted to stay readable. */
  accent?: string;
  /** The corners of buttons and fields, in pixels. */
  radius?: number;
  /** The code of an identified link, to which visits and applications are credited. */
  link?: string;
  /** `false` leaves the page's address and the browser's back button alone. */
  history?: boolean;
  /** `false` keeps what is opened here out of the employer's count of visits. */
  recordVisits?: boolean;
  /** A CSP style nonce, for Safari before 16.4. By default the script's. */
  nonce?: string;
}
