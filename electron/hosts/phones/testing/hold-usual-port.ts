import { createServer } from 'node:net';
import { USUAL_PORT } from '../phones-page.ts';

/**
 * Test files run side by side, and one could take the usual port while another restarts its hall on it.
 * With that port taken for the whole run, each hall gets a free port of its own.
 */
export default async function holdUsualPort() {
  const server = createServer();
  await new Promise((settled) => server.once('error', settled).listen(USUAL_PORT, '127.0.0.1', settled));
  return () => void server.close();
}
