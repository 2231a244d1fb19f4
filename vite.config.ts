import { join } from 'node:path';
import react from '@vitejs/plugin-react';
import { defineConfig } from 'vite';

const inProject = (path: string): string => join(import.meta.dirname, path);

/** The renderer alone. `electron.vite.config.ts` builds it together with the main process. */
export default defineConfig({
  root: inProject('renderer'),
  base: './',
  plugins: [react()],
  worker: { format: 'es' },
  build: {
    outDir: inProject('out/renderer'),
    emptyOutDir: true,
    // The browser host serves any current browser, not only Electron's Chromium.
    target: 'es2023',
    minify: true,
    reportCompressedSize: false,
    // Rapier's WebAssembly is one large chunk, loaded only with the table.
    chunkSizeWarningLimit: 4_000,
    rolldownOptions: { input: inProject('renderer/index.html') },
  },
});
