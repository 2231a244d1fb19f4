import { defineConfig } from 'vitest/config';

export default defineConfig({
  test: {
    include: ['{core,db,files,electron,renderer,phones,scripts,bench}/**/*.test.{ts,tsx}'],
    globalSetup: 'electron/hosts/phones/testing/hold-usual-port.ts',
    // The default leaves one core idle, which doubles the time on two.
    maxWorkers: '100%',
    // Threads strip types with WebAssembly, and Node 24 is reported to crash at times when it frees that code.
    execArgv: ['--no-wasm-code-gc'],
    // Generous on purpose: no test asserts speed, so a busy machine must not fail one.
    testTimeout: 180_000,
    hookTimeout: 180_000,
  },
});
