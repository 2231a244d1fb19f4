import { common } from './en/common.ts';
import { competitions } from './en/competitions.ts';
import { controls } from './en/controls.ts';
import { files } from './en/files.ts';
import { hall } from './en/hall.ts';
import { home } from './en/home.ts';
import { learn } from './en/learn.ts';
import { play } from './en/play.ts';
import { players } from './en/players.ts';
import { report } from './en/report.ts';
import { safety } from './en/safety.ts';
import { scene } from './en/scene.ts';
import { seasons } from './en/seasons.ts';
import { settings } from './en/settings.ts';

export const en = {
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
