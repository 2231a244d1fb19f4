import type { z } from 'zod';
import type { RefusalData } from '../refusal.ts';
import { careerCalls } from './careers.ts';
import { clubCalls } from './club.ts';
import { competitionCalls } from './competitions.ts';
import { controllerCalls } from './controllers.ts';
import { desktopCalls } from './desktop.ts';
import { entryCalls } from './entries.ts';
import { exportCalls, importCalls } from './files.ts';
import { hallCalls } from './hall.ts';
import { handoverCalls } from './handover.ts';
import { leagueCalls } from './leagues.ts';
import { matchCalls } from './matches.ts';
import { playerCalls } from './players.ts';
import { practiceCalls } from './practice.ts';
import { rehearsalCalls } from './rehearsal.ts';
import { rightCalls } from './rights.ts';
import { safetyCalls } from './safety.ts';
import { sampleCalls } from './sample.ts';
import { seasonCalls } from './seasons.ts';
import { settingsCalls } from './settings.ts';
import { siteCalls } from './site.ts';

/** Every call that the main process answers. */
export const contract = {
  ...competitionCalls,
  ...entryCalls,
  ...leagueCalls,
  ...seasonCalls,
  ...matchCalls,
  ...careerCalls,
  ...practiceCalls,
  ...exportCalls,
  ...importCalls,
  ...handoverCalls,
  ...siteCalls,
  ...safetyCalls,
  ...desktopCalls,
  ...hallCalls,
  ...rightCalls,
  ...rehearsalCalls,
  ...controllerCalls,
  ...playerCalls,
  ...clubCalls,
  ...sampleCalls,
  ...settingsCalls,
};

export type Contract = typeof contract;
export type CallName = keyof Contract;
export type InputOf<Name extends CallName> = z.input<Contract[Name]['input']>;
export type OutputOf<Name extends CallName> = NonNullable<Contract[Name]['output']>['value'];

/** What a call resolves to on either host. It never rejects. */
export type Answer<Value = unknown> =
  { readonly ok: true; readonly value: Value } | { readonly ok: false; readonly refusal: RefusalData };
