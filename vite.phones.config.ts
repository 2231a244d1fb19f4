import { join } from 'node:path';
import { defineConfig, mergeConfig } from 'vite';
import { pageConfig } from './vite.config.ts';

const input = ['pad', 'desk', 'controller'].map((page) => join(import.meta.dirname, 'phones', page, 'index.html'));

/** The phones' pages have a folder of their own, which is all that their listener can serve. */
export default defineConfig(mergeConfig(pageConfig('phones', 'out/phones'), { build: { rolldownOptions: { input } } }));
