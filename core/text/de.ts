import { checkRefusals } from './de/refusals/checks.ts';
import { clubRefusals } from './de/refusals/club.ts';
import { competitionsRefusals } from './de/refusals/competitions.ts';
import { eventRefusals } from './de/refusals/events.ts';
import { filesRefusals } from './de/refusals/files.ts';
import { leagueRefusals } from './de/refusals/leagues.ts';
import { matchRefusals } from './de/refusals/match.ts';
import { phonesRefusals } from './de/refusals/phones.ts';
import { rehearsalRefusals } from './de/refusals/rehearsal.ts';
import { safetyRefusals } from './de/refusals/safety.ts';
import { seriesRefusals } from './de/refusals/series.ts';
import { systemRefusals } from './de/refusals/system.ts';

export { article } from './de/article.ts';
export { career } from './de/career.ts';
export { coach } from './de/coach.ts';
export { common } from './de/common.ts';
export { competitions } from './de/competitions.ts';
export { controller } from './de/controller.ts';
export { controls } from './de/controls.ts';
export { files } from './de/files.ts';
export { hall } from './de/hall.ts';
export { handicap } from './de/handicap.ts';
export { handover } from './de/handover.ts';
export { home } from './de/home.ts';
export { imports } from './de/imports.ts';
export { learn } from './de/learn.ts';
export { menus } from './de/menus.ts';
export { opponents } from './de/opponents.ts';
export { pads } from './de/pads.ts';
export { party } from './de/party.ts';
export { phones } from './de/phones.ts';
export { play } from './de/play.ts';
export { players } from './de/players.ts';
export { puzzles } from './de/puzzles.ts';
export { rehearsal } from './de/rehearsal.ts';
export { report } from './de/report.ts';
export { safety } from './de/safety.ts';
export { sample } from './de/sample.ts';
export { scene } from './de/scene.ts';
export { seasons } from './de/seasons.ts';
export { series } from './de/series.ts';
export { settings } from './de/settings.ts';
export { sheets } from './de/sheets.ts';
export { shell } from './de/shell.ts';
export { show } from './de/show.ts';
export { site } from './de/site.ts';
export { tournament } from './de/tournament.ts';
export { viewer } from './de/viewer.ts';

export const refusals = {
  ...clubRefusals,
  ...competitionsRefusals,
  ...eventRefusals,
  ...filesRefusals,
  ...leagueRefusals,
  ...matchRefusals,
  ...phonesRefusals,
  ...rehearsalRefusals,
  ...safetyRefusals,
  ...seriesRefusals,
  ...checkRefusals,
  ...systemRefusals,
};
