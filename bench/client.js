import { Agent, request } from 'node:http';
import { buffer } from 'node:stream/consumers';
import { gunzipSync } from 'node:zlib';

const agent = new Agent({ keepAlive: true });

/**
 * @typedef {object} Client
 * @property {(path: string) => Promise<{ ms: number, bytes: Buffer }>} download
 * @property {(path: string) => Promise<{ ms: number, body: any }>} get
 * @property {(method: string, path: string, payload?: object) => Promise<any>} send
 */

/**
 * Any answer but a 200 throws. Time runs until the last byte has been decompressed.
 * @param {string} origin
 * @param {string} [token]
 * @returns {Client}
 */
export function clientOf(origin, token = '') {
  const authorization = `Bearer ${token}`;

  /** @type {Client['download']} */
  async function download(path) {
    const start = performance.now();
    const headers = { authorization, 'accept-encoding': 'gzip, deflate, br' };
    /** @type {import('node:http').IncomingMessage} */
    const response = await new Promise((resolve, reject) => {
      request(origin + path, { agent, headers }, resolve)
        .on('error', reject)
        .end();
    });
    const sent = await buffer(response);
    const bytes = response.headers['content-encoding'] === 'gzip' ? gunzipSync(sent) : sent;
    const ms = performance.now() - start;
    if (response.statusCode !== 200) throw new Error(`${path}: ${response.statusCode} ${bytes}`);
    return { ms, bytes };
  }

  return {
    download,
    async get(path) {
      const { ms, bytes } = await download(path);
      return { ms, body: JSON.parse(String(bytes)) };
    },
    async send(method, path, payload = {}) {
      const isForm = payload instanceof FormData;
      const response = await fetch(origin + path, {
        method,
        headers: { authorization, ...(!isForm && { 'content-type': 'application/json' }) },
        body: isForm ? payload : JSON.stringify(payload),
      });
      if (response.status === 200) return response.json();
      throw new Error(`${method} ${path}: ${response.status} ${await response.text()}`);
    },
  };
}

/**
 * @param {string} origin
 * @param {string} name of a demo account
 * @returns {Promise<Client>}
 */
export async function logIn(origin, name) {
  const login = { username: `${name}@example.com`, password: 'demo1234', userTypeId: '2' };
  const { access_token } = await clientOf(origin).send('POST', '/api/v2/login', login);
  return clientOf(origin, access_token);
}

/**
 * @param {Record<string, string>} fields
 * @param {Blob} file
 * @param {string} name
 * @returns {FormData}
 */
export function formOf(fields, file, name) {
  const form = new FormData();
  for (const [key, value] of Object.entries(fields)) form.append(key, value);
  form.append('file', file, name);
  return form;
}
