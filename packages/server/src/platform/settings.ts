import { resolve } from 'node:path';
import { isNetwork } from './networks';

const smsHosts = { kavenegar: 'https://api.kavenegar.com', smsir: 'https://api.sms.ir' };
type SmsProviderName = keyof typeof smsHosts;

export interface S3Settings {
  endpoint: string;
  region: string;
  bucket: string;
  credentials: { accessKeyId: string; secretAccessKey: string };
}

export interface Settings {
  mode: 'local' | 'production';
  host: string;
  port: number;
  dataDir: string;
  databaseUrl: string | null;
  /** Without it, files are kept in `dataDir`. */
  s3: S3Settings | null;
  /** An origin. Empty until the port is known, if the setting is absent. */
  publicUrl: string;
  /** The host whose first page is the public board, with its port if it has one. */
  boardHost: string | null;
  secretKey: string | null;
  isBillingOn: boolean;
  /** How many proxies in front of us may be believed about the client's address. */
  trustedProxies: number;
  logLevel: string;
  /** Whether `jazb serve` does queued work too. */
  hasWorkers: boolean;
  metricsToken: string | null;
  smtp: { url: string; from: string } | null;
  sms: { provider: SmsProviderName; url: string; key: string; sender: string | null } | null;
  /** Rials for one part of an SMS, until the operator sets a price. Read `smsPartPriceOf`. */
  smsPartPrice: number;
  zarinpal: { url: string; merchant: string } | null;
  zibal: { url: string; merchant: string } | null;
  /** Private networks that webhooks may call all the same, in CIDR notation. */
  webhookNetworks: string[];
  recaptcha: { siteKey: string; secret: string; verifyUrl: string } | null;
}

/** A reason not to start that the operator can mend. It is printed without a stack. */
export class StartupError extends Error {}

const logLevels = ['silent', 'fatal', 'error', 'warn', 'info', 'debug'];

export function isLoopback(hostname: string): boolean {
  return /^(([\w-]+\.)*localhost|127(\.\d{1,3}){3}|::1|\[::1\])$/i.test(hostname);
}

/** The origin of the public boards' addresses. */
export function boardUrlOf({ publicUrl, boardHost }: Settings): string {
  return boardHost ? publicUrl.replace(/\/\/.*/, `//${boardHost}`) : publicUrl;
}

function isUrl(...protocols: string[]): (value: string) => boolean {
  return (value) => URL.canParse(value) && protocols.includes(new URL(value).protocol);
}

function isOrigin(value: string): boolean {
  return isUrl('http:', 'https:')(value) && new URL(value).href === `${new URL(value).origin}/`;
}

/** Plain HTTP would show the key to everyone on the way. */
function isSafeOrigin(value: string): boolean {
  return isOrigin(value) && (isUrl('https:')(value) || isLoopback(new URL(value).hostname));
}

/** Reads the environment, and names everything that is wrong with it at once. */
export function readSettings(env: NodeJS.ProcessEnv): Settings {
  const faults: string[] = [];
  const mode = env.NODE_ENV === 'production' ? 'production' : 'local';

  function read(
    name: string,
    expected = '',
    isValid = (_value: string): boolean => true,
  ): string | null {
    const value = env[name]?.trim();
    if (!value) return null;
    if (isValid(value)) return value;
    faults.push(`${name} must be ${expected}.`);
    return null;
  }
  function isOn(name: string): boolean {
    return read(name, '"on" or "off"', (value) => /^(on|off)$/.test(value)) !== 'off';
  }
  function demand(names: string[], when: string): void {
    for (const name of names) if (!env[name]?.trim()) faults.push(`${name} is required ${when}.`);
  }

  function gateway(name: string, host: string): Settings['zibal'] {
    const merchant = read(`${name}_MERCHANT`);
    const url = read(`${name}_URL`, 'an https address with no path', isSafeOrigin);
    if (url) demand([`${name}_MERCHANT`], `with ${name}_URL`);
    return merchant ? { merchant, url: new URL(url ?? host).origin } : null;
  }

  const port = read('PORT', 'a port number', (value) => /^\d+$/.test(value) && +value < 65_536);
  const publicUrl = read('PUBLIC_URL', 'an http(s) address with no path', isOrigin);
  const smtpUrl = read('SMTP_URL', 'an smtp:// or smtps:// address', isUrl('smtp:', 'smtps:'));
  const recaptchaSecret = read('RECAPTCHA_SECRET');
  const smsProvider = read('SMS_PROVIDER', '"kavenegar" or "smsir"', (name) =>
    Object.keys(smsHosts).includes(name),
  ) as SmsProviderName | null;
  const smsUrl = read('SMS_API_URL', 'an https address with no path', isSafeOrigin);
  const s3Endpoint = read('S3_ENDPOINT', 'an http(s) address with no path', isOrigin);
  const settings: Settings = {
    mode,
    host: read('HOST') ?? '127.0.0.1',
    port: Number(port ?? 3000),
    dataDir: resolve(read('DATA_DIR') ?? '.data'),
    databaseUrl: read('DATABASE_URL', 'a postgres:// address', (url) =>
      /^postgres(ql)?:\/\//.test(url),
    ),
    s3: s3Endpoint
      ? {
          endpoint: s3Endpoint,
          region: read('S3_REGION') ?? 'us-east-1',
          bucket: read('S3_BUCKET') ?? '',
          credentials: {
            accessKeyId: read('S3_ACCESS_KEY') ?? '',
            secretAccessKey: read('S3_SECRET_KEY') ?? '',
          },
        }
      : null,
    publicUrl: publicUrl ? new URL(publicUrl).origin : '',
    boardHost:
      read('PUBLIC_BOARD_HOST', 'a host name, such as jobs.example.com', (host) =>
        /^[\w.-]+(:\d{1,5})?$/.test(host),
      )?.toLowerCase() ?? null,
    secretKey: read('SECRET_KEY', 'at least 32 characters long', (key) => key.length >= 32),
    isBillingOn: isOn('BILLING'),
    hasWorkers: isOn('WORKERS'),
    metricsToken: read('METRICS_TOKEN', 'at least 16 characters long', (key) => key.length >= 16),
    trustedProxies: Number(read('TRUSTED_PROXIES', 'a number', (value) => /^\d$/.test(value))),
    logLevel:
      read('LOG_LEVEL', `one of ${logLevels.join(', ')}`, (level) => logLevels.includes(level)) ??
      (mode === 'production' ? 'info' : 'warn'),
    smtp: smtpUrl
      ? {
          url: smtpUrl,
          from:
            read('MAIL_FROM', 'an email address', (from) => /^[^\s<>@]+@[^\s<>@]+$/.test(from)) ??
            '',
        }
      : null,
    sms: smsProvider && {
      provider: smsProvider,
      url: smsUrl ? new URL(smsUrl).origin : smsHosts[smsProvider],
      key: read('SMS_API_KEY') ?? '',
      sender: read('SMS_SENDER', 'the number of a line', (line) => /^\+?\d{4,15}$/.test(line)),
    },
    smsPartPrice: Number(
      read('SMS_PART_PRICE', 'a whole number of rials', (price) => /^[1-9]\d{0,5}$/.test(price)) ??
        2000,
    ),
    zarinpal: gateway('ZARINPAL', 'https://payment.zarinpal.com'),
    zibal: gateway('ZIBAL', 'https://gateway.zibal.ir'),
    webhookNetworks:
      read('WEBHOOK_ALLOWED_NETWORKS', 'a list such as 10.0.0.0/8,fd00::/8', (networks) =>
        networks.split(/, */).every(isNetwork),
      )?.split(/, */) ?? [],
    recaptcha: recaptchaSecret
      ? {
          secret: recaptchaSecret,
          siteKey: read('RECAPTCHA_SITE_KEY') ?? '',
          verifyUrl:
            read('RECAPTCHA_VERIFY_URL', 'an http(s) address', isUrl('http:', 'https:')) ??
            'https://www.google.com/recaptcha/api/siteverify',
        }
      : null,
  };

  if (s3Endpoint) demand(['S3_BUCKET', 'S3_ACCESS_KEY', 'S3_SECRET_KEY'], 'with S3_ENDPOINT');
  if (read('S3_BUCKET')) demand(['S3_ENDPOINT'], 'with S3_BUCKET');
  if (!settings.hasWorkers) demand(['DATABASE_URL'], 'with WORKERS=off');
  if (smtpUrl) demand(['MAIL_FROM'], 'with SMTP_URL');
  if (smsProvider) demand(['SMS_API_KEY'], 'with SMS_PROVIDER');
  if (smsProvider === 'smsir') demand(['SMS_SENDER'], 'with SMS.ir');
  if (recaptchaSecret) demand(['RECAPTCHA_SITE_KEY'], 'with RECAPTCHA_SECRET');
  if (mode === 'production') {
    demand(['PUBLIC_URL', 'DATABASE_URL', 'SECRET_KEY'], 'in production');
  } else {
    const hosts = {
      HOST: settings.host,
      PUBLIC_URL: publicUrl && new URL(publicUrl).hostname,
      PUBLIC_BOARD_HOST: settings.boardHost?.split(':')[0],
    };
    for (const [name, hostname] of Object.entries(hosts)) {
      if (!hostname || isLoopback(hostname)) continue;
      faults.push(
        `${name} must be a loopback address in local mode, whose demo accounts and outbox ` +
          'are open to all. Set NODE_ENV=production to serve others.',
      );
    }
  }
  if (faults.length > 0) throw new StartupError(faults.join('\n'));
  return settings;
}
