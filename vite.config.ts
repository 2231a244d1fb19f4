import { join } from 'node:path';
import react from '@vitejs/plugin-react';
import { defineConfig, type UserConfig } from 'vite';

const inProject = (path: string): string => join(import.meta.dirname, path);

/** Bundled libraries and fonts travel with their licences. */
export const LICENCES = { fileName: 'licences.md' };

export const pageConfig = (source: string, target: string): UserConfig => ({
  root: inProject(source),
  base: './',
  plugins: [react()],
  worker: { format: 'es' },
  build: {
    outDir: inProject(target),
    emptyOutDir: true,
    // The browser host serves any current browser, not only Electron's Chromium.
    target: 'es2023',
    minify: true,
    license: LICENCES,
    reportCompressedSize: false,
    // Rapier's WebAssembly is one large chunk, loaded only with the table.
    chunkSizeWarningLimit: 4_000,
    rolldownOptions: { input: inProject(`${source}/index.html`) },
  },
});

/** The renderer alone. `electron.vite.config.ts` builds it together with the main process. */
export default defineConfig(pageConfig('renderer', 'out/renderer'));
