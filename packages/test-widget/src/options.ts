interface Appearance {
  /** Jazb's origin. By default the script's, or for `mount` the page's own. */
  host?: string;
  /** `light` by default; `auto` follows the device. */
  theme?: 'light' | 'dark' | 'auto';
  /** Any CSS colour. Text on it and in it is adjusted to stay readable. */
  accent?: string;
  /** The corners of buttons and fields, in pixels. */
  radius?: number;
  /** A CSP style nonce, for Safari before 16.4. By default the script's. */
  nonce?: string;
}

/** Each option is also a `data-*` attribute, in kebab case. */
export interface TestOptions extends Appearance {
  /** The test's id. With no `company` or `linkId`, visitors take a built-in test for themselves. */
  test: number;
  /** The company's public slug. Visitors give a name and confirm a mobile number first. */
  company?: string;
  /** With `company`: the job that new candidates join, in place of the talent pool. */
  job?: number;
  /** The secret of a link that was sent to one candidate. It opens that sitting. */
  linkId?: string;
  /** With `linkId`: the resume id in the same link. */
  resumeId?: number;
  /** `fa` by default. */
  lang?: 'fa' | 'en';
}

/** A test as a candidate is given it, in the shapes of the API's sitting. */
export interface PreviewedTest {
  test: {
    id: number;
    kind: string;
    title: string;
    instructions: string;
    minutes: number;
    isTimed: boolean;
    itemCount: number;
    companyName: string | null;
  };
  items: {
    type: 'one' | 'scale' | 'many' | 'mostLeast' | 'text';
    text: string;
    image?: string;
    options: { text: string; image?: string }[];
  }[];
}

/** Runs a test wholly in the browser: no answer is sent or stored. */
export interface TestPreviewOptions extends Appearance {
  preview: PreviewedTest;
  /** `fa` by default. */
  locale?: 'fa' | 'en';
}
