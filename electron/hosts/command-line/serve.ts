import { type Command, InvalidArgumentError } from 'commander';
import { openBrowser } from './open-browser.ts';
import { folderOf } from './with-club.ts';

interface ServeOptions {
  readonly port?: number;
  readonly open: boolean;
}

function parsePort(text: string): number {
  if (/^\d+$/.test(text) && Number(text) <= 65_535) return Number(text);
  throw new InvalidArgumentError('A port is a whole number from 0 to 65535.');
}

/** Returns the way to stop listening. */
export function whenAskedToStop(stop: () => void): () => void {
  const signals = ['SIGINT', 'SIGTERM', 'SIGHUP'];
  for (const signal of signals) process.on(signal, stop);
  return () => {
    for (const signal of signals) process.off(signal, stop);
  };
}

export async function serve(folder: string, { port, open }: ServeOptions): Promise<void> {
  const { startBrowserHost } = await import('../browser/browser-host.ts');
  const host = await startBrowserHost({ folder, port });
  const asked = new Promise<void>(whenAskedToStop);
  console.error(`Tipp Club is running with the club in ${folder}. Ctrl+C stops it.`);
  if (host.takenPort)
    console.error(
      `Another program has port ${host.takenPort}, and your bookmarks lead to it. Use this address instead.`,
    );
  console.log(host.url);
  if (open) await openBrowser(host.url, asked);
  await asked;
  await host.stop();
}

export function addServeCommand(program: Command): void {
  program
    .command('serve')
    .description('run the app in a browser on this computer, and print its address')
    .option('--port <n>', 'the port to listen on; 0 takes any free one', parsePort)
    .option('--no-open', 'do not start a browser')
    .action((options: ServeOptions, command: Command) => serve(folderOf(command), options));
}
