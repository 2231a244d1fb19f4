import type { Contract } from '../../core/api/contract.ts';
import { competitionHandlers } from './competitions.ts';
import type { Handlers } from './context.ts';
import { desktopHandlers } from './desktop.ts';
import { fileHandlers } from './files.ts';
import { hallHandlers } from './hall.ts';
import { matchHandlers } from './matches.ts';
import { playerHandlers } from './players.ts';
import { safetyHandlers } from './safety.ts';
import { sampleHandlers } from './sample.ts';
import { seasonHandlers } from './seasons.ts';
import { settingsHandlers } from './settings.ts';

export const handlerMap: Handlers<Contract> = {
  ...competitionHandlers,
  ...seasonHandlers,
  ...matchHandlers,
  ...fileHandlers,
  ...safetyHandlers,
  ...desktopHandlers,
  ...hallHandlers,
  ...playerHandlers,
  ...sampleHandlers,
  ...settingsHandlers,
};
