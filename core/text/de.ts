import { article } from './de/article.ts';
import { career } from './de/career.ts';
import { coach } from './de/coach.ts';
import { common } from './de/common.ts';
import { competitions } from './de/competitions.ts';
import { controller } from './de/controller.ts';
import { controls } from './de/controls.ts';
import { files } from './de/files.ts';
import { hall } from './de/hall.ts';
import { handover } from './de/handover.ts';
import { home } from './de/home.ts';
import { imports } from './de/imports.ts';
import { learn } from './de/learn.ts';
import { pads } from './de/pads.ts';
import { phones } from './de/phones.ts';
import { play } from './de/play.ts';
import { players } from './de/players.ts';
import { checkRefusals } from './de/refusals/checks.ts';
import { clubRefusals } from './de/refusals/club.ts';
import { competitionsRefusals } from './de/refusals/competitions.ts';
import { filesRefusals } from './de/refusals/files.ts';
import { leagueRefusals } from './de/refusals/leagues.ts';
import { matchRefusals } from './de/refusals/match.ts';
import { phonesRefusals } from './de/refusals/phones.ts';
import { safetyRefusals } from './de/refusals/safety.ts';
import { systemRefusals } from './de/refusals/system.ts';
import { report } from './de/report.ts';
import { safety } from './de/safety.ts';
import { sample } from './de/sample.ts';
import { scene } from './de/scene.ts';
import { seasons } from './de/seasons.ts';
import { settings } from './de/settings.ts';
import { sheets } from './de/sheets.ts';
import { shell } from './de/shell.ts';
import { site } from './de/site.ts';
import { tournament } from './de/tournament.ts';
import type { Catalogue } from './en.ts';

export const de: Catalogue = {
  common,
  home,
  players,
  seasons,
  settings,
  safety,
  sample,
  competitions,
  play,
  controls,
  report,
  scene,
  learn,
  career,
  coach,
  files,
  handover,
  site,
  hall,
  phones,
  pads,
  controller,
  tournament,
  imports,
  sheets,
  article,
  shell,
  refusals: {
    ...clubRefusals,
    ...competitionsRefusals,
    ...filesRefusals,
    ...leagueRefusals,
    ...matchRefusals,
    ...phonesRefusals,
    ...safetyRefusals,
    ...checkRefusals,
    ...systemRefusals,
  },
};
