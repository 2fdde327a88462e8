import redaxios from 'redaxios';
import type { Route } from '../contract/operation';

export interface Upload {
  files: Record<string, readonly File[] | undefined>;
  /** From 0 to 1. */
  onProgress?: (fraction: number) => void;
}

export interface Request {
  origin: string;
  route: Route;
  input: Record<string, unknown>;
  headers: Record<string, string>;
  upload?: Upload;
  timeoutMs?: number;
}

/** Status 0 means that no answer came. */
export interface Reply {
  status: number;
  body: unknown;
}

const noAnswer: Reply = { status: 0, body: null };
// A weak connection can go quiet without ever failing.
const patienceMs = 60_000;

function textEntries(values: Record<string, unknown>): [string, string][] {
  return Object.entries(values)
    .filter(([, value]) => value !== undefined && value !== null && value !== '')
    .map(([key, value]) => [key, typeof value === 'object' ? JSON.stringify(value) : `${value}`]);
}

// redaxios cannot report progress, so files go by XMLHttpRequest.
function sendFiles(url: string, request: Request, { files, onProgress }: Upload): Promise<Reply> {
  const form = new FormData();
  for (const [key, text] of textEntries(request.input)) form.append(key, text);
  for (const [key, chosen = []] of Object.entries(files)) {
    for (const file of chosen) form.append(key, file);
  }
  return new Promise((resolve) => {
    const xhr = new XMLHttpRequest();
    let timer: ReturnType<typeof setTimeout> | undefined;
    const keepWaiting = (): void => {
      clearTimeout(timer);
      timer = setTimeout(() => xhr.abort(), patienceMs);
    };
    xhr.open(request.route.method, url);
    xhr.responseType = 'json';
    for (const [name, value] of Object.entries(request.headers)) xhr.setRequestHeader(name, value);
    xhr.upload.onprogress = ({ loaded, total }) => {
      keepWaiting();
      onProgress?.(total ? loaded / total : 0);
    };
    xhr.onloadend = () => {
      clearTimeout(timer);
      resolve({ status: xhr.status, body: xhr.response });
    };
    keepWaiting();
    xhr.send(form);
  });
}

async function sendJson(
  url: string,
  { route, input, headers, timeoutMs }: Request,
): Promise<Reply> {
  const hasBody = route.method === 'POST' || route.method === 'PUT';
  const query = hasBody ? '' : String(new URLSearchParams(textEntries(input)));
  const controller = new AbortController();
  const timer = setTimeout(() => controller.abort(), timeoutMs ?? patienceMs);
  try {
    const { status, data } = await redaxios(query ? `${url}?${query}` : url, {
      method: route.method,
      headers,
      data: hasBody ? input : undefined,
      validateStatus: () => true,
      fetch: (address, init) => fetch(address, { ...init, signal: controller.signal }),
    });
    return { status, body: data };
  } catch {
    return noAnswer;
  } finally {
    clearTimeout(timer);
  }
}

/** Makes one request. It never throws: what a status means is the client's business. */
export function send(request: Request): Promise<Reply> {
  const input = { ...request.input };
  const path = request.route.path.replace(/\{(\w+)\}/g, (_, name: string) => {
    const value = encodeURIComponent(String(input[name]));
    delete input[name];
    return value;
  });
  const url = request.origin + path;
  const rest = { ...request, input };
  return request.upload ? sendFiles(url, rest, request.upload) : sendJson(url, rest);
}
