import { checkRefusals } from './en/refusals/checks.ts';
import { clubRefusals } from './en/refusals/club.ts';
import { competitionsRefusals } from './en/refusals/competitions.ts';
import { eventRefusals } from './en/refusals/events.ts';
import { filesRefusals } from './en/refusals/files.ts';
import { leagueRefusals } from './en/refusals/leagues.ts';
import { matchRefusals } from './en/refusals/match.ts';
import { phonesRefusals } from './en/refusals/phones.ts';
import { rehearsalRefusals } from './en/refusals/rehearsal.ts';
import { safetyRefusals } from './en/refusals/safety.ts';
import { seriesRefusals } from './en/refusals/series.ts';
import { systemRefusals } from './en/refusals/system.ts';

export { article } from './en/article.ts';
export { career } from './en/career.ts';
export { coach } from './en/coach.ts';
export { common } from './en/common.ts';
export { competitions } from './en/competitions.ts';
export { controller } from './en/controller.ts';
export { controls } from './en/controls.ts';
export { files } from './en/files.ts';
export { hall } from './en/hall.ts';
export { handicap } from './en/handicap.ts';
export { handover } from './en/handover.ts';
export { home } from './en/home.ts';
export { imports } from './en/imports.ts';
export { learn } from './en/learn.ts';
export { menus } from './en/menus.ts';
export { opponents } from './en/opponents.ts';
export { pads } from './en/pads.ts';
export { party } from './en/party.ts';
export { phones } from './en/phones.ts';
export { play } from './en/play.ts';
export { players } from './en/players.ts';
export { puzzles } from './en/puzzles.ts';
export { rehearsal } from './en/rehearsal.ts';
export { report } from './en/report.ts';
export { safety } from './en/safety.ts';
export { sample } from './en/sample.ts';
export { scene } from './en/scene.ts';
export { seasons } from './en/seasons.ts';
export { series } from './en/series.ts';
export { settings } from './en/settings.ts';
export { sheets } from './en/sheets.ts';
export { shell } from './en/shell.ts';
export { show } from './en/show.ts';
export { site } from './en/site.ts';
export { tournament } from './en/tournament.ts';
export { viewer } from './en/viewer.ts';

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
