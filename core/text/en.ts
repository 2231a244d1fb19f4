import { article } from './en/article.ts';
import { career } from './en/career.ts';
import { coach } from './en/coach.ts';
import { common } from './en/common.ts';
import { competitions } from './en/competitions.ts';
import { controller } from './en/controller.ts';
import { controls } from './en/controls.ts';
import { files } from './en/files.ts';
import { hall } from './en/hall.ts';
import { handover } from './en/handover.ts';
import { home } from './en/home.ts';
import { imports } from './en/imports.ts';
import { learn } from './en/learn.ts';
import { pads } from './en/pads.ts';
import { phones } from './en/phones.ts';
import { play } from './en/play.ts';
import { players } from './en/players.ts';
import { checkRefusals } from './en/refusals/checks.ts';
import { clubRefusals } from './en/refusals/club.ts';
import { competitionsRefusals } from './en/refusals/competitions.ts';
import { filesRefusals } from './en/refusals/files.ts';
import { leagueRefusals } from './en/refusals/leagues.ts';
import { matchRefusals } from './en/refusals/match.ts';
import { phonesRefusals } from './en/refusals/phones.ts';
import { safetyRefusals } from './en/refusals/safety.ts';
import { systemRefusals } from './en/refusals/system.ts';
import { report } from './en/report.ts';
import { safety } from './en/safety.ts';
import { sample } from './en/sample.ts';
import { scene } from './en/scene.ts';
import { seasons } from './en/seasons.ts';
import { settings } from './en/settings.ts';
import { sheets } from './en/sheets.ts';
import { shell } from './en/shell.ts';
import { site } from './en/site.ts';
import { tournament } from './en/tournament.ts';

export const en = {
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

/** Each language has its own set of plural forms, so only the `_other` form is demanded of all. */
type Translation<English> = {
  [Key in keyof English as Key extends `${string}_${'one' | 'two' | 'few'}` ? never : Key]: English[Key] extends string
    ? string
    : Translation<English[Key]>;
};

/** The shape of the English texts. A key that another language lacks fails the type check. */
export type Catalogue = Translation<typeof en>;
