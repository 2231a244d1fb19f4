import { request } from 'node:http';

/** Unlike `fetch`, it sends the path and the Host exactly as given. */
export function rawRequest(url, { body, ...options } = {}) {
  return new Promise((resolve, reject) => {
    const outgoing = request(url, { agent: false, ...options }, async (response) => {
      const bytes = Buffer.concat(await response.toArray());
      resolve({ status: response.statusCode, headers: response.headers, bytes });
    });
    outgoing.on('error', reject).end(body);
  });
}
