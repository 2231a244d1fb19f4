import type { Contract } from '../core/api/contract.ts';
import type { Handlers } from './context.ts';
import { careerHandlers } from './features/careers/handlers.ts';
import { clubHandlers } from './features/club/handlers.ts';
import { competitionHandlers } from './features/competitions/handlers.ts';
import { controllerHandlers } from './features/controllers/handlers.ts';
import { desktopHandlers } from './features/desktop/handlers.ts';
import { entryHandlers } from './features/entries/handlers.ts';
import { exportHandlers } from './features/export/handlers.ts';
import { hallHandlers } from './features/hall/handlers.ts';
import { handoverHandlers } from './features/handover/handlers.ts';
import { importHandlers } from './features/import/handlers.ts';
import { leagueHandlers } from './features/leagues/handlers.ts';
import { matchHandlers } from './features/matches/handlers.ts';
import { playerHandlers } from './features/players/handlers.ts';
import { practiceHandlers } from './features/practice/handlers.ts';
import { rehearsalHandlers } from './features/rehearsal/handlers.ts';
import { rightHandlers } from './features/rights/handlers.ts';
import { safetyHandlers } from './features/safety/handlers.ts';
import { sampleHandlers } from './features/sample/handlers.ts';
import { seasonHandlers } from './features/seasons/handlers.ts';
import { settingsHandlers } from './features/settings/handlers.ts';
import { siteHandlers } from './features/site/handlers.ts';

export const handlerMap: Handlers<Contract> = {
  ...competitionHandlers,
  ...entryHandlers,
  ...leagueHandlers,
  ...seasonHandlers,
  ...matchHandlers,
  ...careerHandlers,
  ...practiceHandlers,
  ...exportHandlers,
  ...importHandlers,
  ...handoverHandlers,
  ...siteHandlers,
  ...safetyHandlers,
  ...desktopHandlers,
  ...hallHandlers,
  ...rightHandlers,
  ...rehearsalHandlers,
  ...controllerHandlers,
  ...playerHandlers,
  ...clubHandlers,
  ...sampleHandlers,
  ...settingsHandlers,
};
