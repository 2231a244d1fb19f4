import type { Contract } from '../../core/api/contract.ts';
import { careerHandlers } from './careers.ts';
import { clubHandlers } from './club.ts';
import { competitionHandlers } from './competitions.ts';
import type { Handlers } from './context.ts';
import { controllerHandlers } from './controllers.ts';
import { desktopHandlers } from './desktop.ts';
import { fileHandlers } from './files.ts';
import { hallHandlers } from './hall.ts';
import { handoverHandlers } from './handover.ts';
import { leagueHandlers } from './leagues.ts';
import { matchHandlers } from './matches.ts';
import { playerHandlers } from './players.ts';
import { rightHandlers } from './rights.ts';
import { safetyHandlers } from './safety.ts';
import { sampleHandlers } from './sample.ts';
import { seasonHandlers } from './seasons.ts';
import { settingsHandlers } from './settings.ts';
import { siteHandlers } from './site.ts';

export const handlerMap: Handlers<Contract> = {
  ...competitionHandlers,
  ...leagueHandlers,
  ...seasonHandlers,
  ...matchHandlers,
  ...careerHandlers,
  ...fileHandlers,
  ...handoverHandlers,
  ...siteHandlers,
  ...safetyHandlers,
  ...desktopHandlers,
  ...hallHandlers,
  ...rightHandlers,
  ...controllerHandlers,
  ...playerHandlers,
  ...clubHandlers,
  ...sampleHandlers,
  ...settingsHandlers,
};
