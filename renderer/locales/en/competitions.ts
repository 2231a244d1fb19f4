import { matchDay } from './competitions/match-day.ts';
import { setup } from './competitions/setup.ts';
import { views } from './competitions/views.ts';

export const competitions = { ...setup, ...matchDay, ...views };
