import { createRequire } from 'node:module';
import { defineConfig } from 'electron-vite';
import rendererConfig, { LICENCES } from './vite.config.ts';

export default defineConfig({
  main: {
    plugins: [
      {
        // `open` declares a `__dirname` of its own, which clashes with the one that electron-vite adds.
        name: 'rename-dirname',
        transform: { filter: { id: /node_modules.open./ }, handler: (code) => code.replaceAll('__dirname', 'folder') },
      },
    ],
    // fflate's ES build declares a `require` of its own, which clashes with the one that electron-vite adds.
    resolve: { alias: { fflate: createRequire(import.meta.url).resolve('fflate') } },
    build: {
      // The command line shares this build, and runs on the oldest Node we support.
      target: 'node22.14',
      license: LICENCES,
      rolldownOptions: { input: { index: 'electron/shell/main.ts', cli: 'electron/cli/main.ts' } },
    },
  },
  preload: {
    build: {
      // A sandboxed preload must be one CommonJS file.
      rolldownOptions: { input: { index: 'electron/shell/preload.ts' }, output: { format: 'cjs' } },
    },
  },
  renderer: rendererConfig,
});
