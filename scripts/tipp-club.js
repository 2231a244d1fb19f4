#!/usr/bin/env node
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { launch } from './launcher/set-up.js';
import { root } from './launcher/system.js';

// `npm start` moves to the package's folder, but a file named after `--` is meant from where it was typed.
const { INIT_CWD, npm_lifecycle_event, npm_package_json } = process.env;
const isNpmStart = npm_lifecycle_event === 'start' && npm_package_json === join(root, 'package.json');
if (isNpmStart && INIT_CWD) process.chdir(INIT_CWD);

await launch({ build: true }, () => import(pathToFileURL(join(root, 'out', 'main', 'cli.js')).href));
