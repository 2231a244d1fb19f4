import { defineConfig } from 'vite';
import { pageConfig } from './vite.config.ts';

/** The phones' page has a folder of its own, which is all that its listener can serve. */
export default defineConfig(pageConfig('renderer/phones', 'out/phones'));
