import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { join } from 'node:path';
import { defineConfig } from 'electron-vite';
import type { Plugin } from 'vite';
import rendererConfig, { LICENCES } from './vite.config.ts';

const { resolve } = createRequire(import.meta.url);

/** The fonts' packages are not shipped, so each font that the source resolves is copied, and its licence with it. */
const copyFonts: Plugin = {
  name: 'copy-fonts',
  transform: {
    filter: { id: /fonts.faces\.ts$/ },
    handler(code) {
      const copy = (file: string, name: string): string =>
        this.emitFile({ type: 'asset', fileName: `fonts/${name}`, source: readFileSync(resolve(file)) });
      const FONT = /import\.meta\.resolve\(["']((@[^/]+\/[^/]+)\/[^/]+\/(([^_]+)_[^"']+))["']\)/g;
      const licences = new Map([...code.matchAll(FONT)].map(([, , library, , family]) => [family, library]));
      for (const [family, library] of licences) copy(`${library}/LICENSE_FONT`, `${family}-licence.txt`);
      return code.replace(FONT, (_, file: string, _library, name: string) => {
        copy(file, name);
        // This code ends up in `chunks/`, which lies beside `fonts/`.
        return `new URL('../fonts/${name}', import.meta.url).href`;
      });
    },
  },
};

export default defineConfig({
  main: {
    plugins: [
      {
        // `open` declares a `__dirname` of its own, which clashes with the one that electron-vite adds.
        name: 'rename-dirname',
        transform: { filter: { id: /node_modules.open./ }, handler: (code) => code.replaceAll('__dirname', 'folder') },
      },
      copyFonts,
    ],
    resolve: {
      alias: {
        // fflate's ES build declares a `require` of its own, which clashes with the one that electron-vite adds.
        fflate: resolve('fflate'),
        // Under Node, fontkit's Unicode table is a file beside its source, which a bundle lacks.
        '#binary-trie': join(resolve('unicode-properties'), '../binaryTrie.browser.js'),
      },
    },
    build: {
      // The command line shares this build, and runs on the oldest Node we support.
      target: 'node22.14',
      license: LICENCES,
      rolldownOptions: {
        input: { index: 'electron/hosts/desktop/main.ts', cli: 'electron/hosts/command-line/main.ts' },
      },
    },
  },
  preload: {
    build: {
      // A sandboxed preload must be one CommonJS file.
      rolldownOptions: { input: { index: 'electron/hosts/desktop/preload.ts' }, output: { format: 'cjs' } },
    },
  },
  renderer: rendererConfig,
});
