import { common } from './de/common.ts';
import { competitions } from './de/competitions.ts';
import { controls } from './de/controls.ts';
import { files } from './de/files.ts';
import { hall } from './de/hall.ts';
import { home } from './de/home.ts';
import { learn } from './de/learn.ts';
import { play } from './de/play.ts';
import { players } from './de/players.ts';
import { report } from './de/report.ts';
import { safety } from './de/safety.ts';
import { scene } from './de/scene.ts';
import { seasons } from './de/seasons.ts';
import { settings } from './de/settings.ts';

export const de = {
  common,
  home,
  players,
  seasons,
  settings,
  safety,
  competitions,
  play,
  controls,
  report,
  scene,
  learn,
  files,
  hall,
};
