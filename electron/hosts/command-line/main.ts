import { enableCompileCache } from 'node:module';

// Node keeps what it has compiled for the next start. Where it cannot, it goes on without.
enableCompileCache();

// A reader such as `head` may close the pipe early, which is no fault.
process.stdout.on('error', (error: NodeJS.ErrnoException) => {
  if (error.code !== 'EPIPE') throw error;
});

// Imported dynamically, so that no chunk of the bundle imports this file, which would run the program again.
import('./program.ts')
  .then(({ createProgram }) => createProgram().parseAsync())
  .catch((error: unknown) => {
    console.error(error instanceof Error ? error.message : String(error));
    process.exitCode = 1;
  });
