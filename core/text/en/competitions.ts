import { entries } from './competitions/entries.ts';
import { events } from './competitions/events.ts';
import { league } from './competitions/league.ts';
import { matchDay } from './competitions/match-day.ts';
import { setup } from './competitions/setup.ts';
import { views } from './competitions/views.ts';

export const competitions = { ...setup, ...matchDay, ...league, ...views, ...entries, ...events };
