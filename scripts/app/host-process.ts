import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { createInterface } from 'node:readline';
import type { Answer } from '../../core/api/contract.ts';
import { fromWire, HTTP_PATHS, SECRET_HEADER, secretIn, toWire } from '../../core/api/http.ts';
import { appPath } from '../../electron/paths.ts';
import { withScratchFolder } from './scratch-folder.ts';
import { type ScriptCaller, scriptCallerOf } from './script-caller.ts';

/** `tipp-club serve` in a process of its own. */
export interface HostProcess {
  readonly url: string;
  readonly call: ScriptCaller;
  /** SIGKILL stands for a crash. */
  stop(signal?: NodeJS.Signals): Promise<void>;
}

/** Calls a browser host as its own page does. */
export function connectTo(url: string): ScriptCaller {
  const { origin } = new URL(url);
  const secret = secretIn(new URL(url));
  return scriptCallerOf(async (name, input) => {
    const request = { method: 'POST', headers: { origin, [SECRET_HEADER]: secret }, body: toWire(input) };
    const response = await fetch(`${origin}${HTTP_PATHS.calls}/${name}`, request);
    return fromWire(await response.arrayBuffer()) as Answer;
  });
}

/** Uses the build only if the launcher has made sure that it is current, and otherwise the source. */
export const OWN_SCRIPT = appPath(
  process.env.TIPP_CLUB_BUILT ? 'out/main/cli.js' : 'electron/hosts/command-line/main.ts',
);

export async function startHostProcess({ folder, port = 0 }: { folder: string; port?: number }): Promise<HostProcess> {
  const child = spawn(process.execPath, [OWN_SCRIPT, 'serve', '--data', folder, '--port', String(port), '--no-open']);
  const closed = once(child, 'close');
  let messages = '';
  child.stderr.on('data', (chunk: Buffer) => {
    messages += chunk;
  });
  const url = await new Promise<string>((resolve, reject) => {
    createInterface(child.stdout).once('line', resolve);
    closed.then(() => reject(new Error(`The browser host did not start:\n${messages}`)), reject);
  });
  return {
    url,
    call: connectTo(url),
    async stop(signal = 'SIGTERM') {
      child.kill(signal);
      await closed;
    },
  };
}

/** Runs `work` on a host process with a new club, which is removed afterwards. */
export const withScratchHost = <Value>(work: (host: HostProcess, folder: string) => Promise<Value>): Promise<Value> =>
  withScratchFolder(async (folder) => {
    const host = await startHostProcess({ folder });
    return work(host, folder).finally(host.stop);
  });
