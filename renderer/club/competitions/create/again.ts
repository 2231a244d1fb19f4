import { withDaysMoved } from '../../../../core/club/competitions/day-of-play.ts';
import { isForTeams, termsOf } from '../../../../core/club/competitions/setup.ts';
import type { CompetitionView } from '../../../../core/club/competitions/views/types.ts';
import { LOCALES } from '../../../../core/language.ts';
import { freeName } from '../roster/typed-roster.ts';
import { type Draft, newDraft } from './draft.ts';

/** Replaces the old year in a name with the new date's year, or with the next year if that is later. */
function nextName(name: string, was: string, date: string): string {
  const [old, current] = [Number(was.slice(0, 4)), Number(date.slice(0, 4))];
  return name.replace(new RegExp(`\\b${old}\\b`), String(Math.max(current, old + 1)));
}

/** Copies the choices of an earlier competition, except for its entrants, its date and its draw number. */
export function draftFrom({ setup }: CompetitionView, others: readonly { readonly name: string }[]): Draft {
  const { playedBy, seeding, hall, rules, ruleSet, matchSettings, clubsApart, holdDraws, onePrizeEach } = setup;
  const { tables, reserved: _reserved, ...hallOptions } = hall;
  const fresh = newDraft();
  const { otherDays, ...hours } = withDaysMoved(setup, fresh.date).schedule;
  const laterDays = otherDays?.filter(({ date }) => date > fresh.date) ?? [];
  const schedule = laterDays.length > 0 ? { ...hours, otherDays: laterDays } : hours;
  const hasWholeDate = Object.values(LOCALES).some((locale) =>
    setup.name.includes(new Date(`${setup.date}T12:00`).toLocaleDateString(locale, { dateStyle: 'medium' })),
  );
  return {
    ...fresh,
    // What still followed the entries there follows them here too.
    seeding: setup.follows?.includes('seeding') ? undefined : seeding,
    hall: setup.follows?.includes('tables') ? hallOptions : { ...hallOptions, tables },
    stages: setup.preset ? undefined : [...setup.stages],
    ...{ playedBy, rules, ruleSet, matchSettings, clubsApart, holdDraws, schedule, onePrizeEach },
    // A name with a whole date in it is left to the form, which suggests one with the new date.
    name: hasWholeDate ? '' : freeName(nextName(setup.name, setup.date, fresh.date), others),
    preset: setup.preset ?? (isForTeams(setup) ? 'teams' : fresh.preset),
    entryTerms: termsOf(setup),
  };
}

/** A side competition starts with the main one's date, hall and rules for matches on screen. */
export function draftBeside({ id, setup }: CompetitionView): Draft {
  const {
    date,
    ruleSet,
    matchSettings,
    hall: { reserved: _reserved, ...hall },
  } = setup;
  return {
    ...newDraft(),
    preset: 'cup',
    partOf: id,
    date,
    hall: { ...hall, groupTables: false },
    ruleSet,
    matchSettings,
  };
}

/** The entrants as lines for the form, in seeding order. An erased player is not entered again. */
export const entrantLines = ({ entrants, setup }: CompetitionView): string =>
  entrants
    .filter(({ players }) => isForTeams(setup) || !players.some((player) => player?.erased))
    .map(({ name, players }) =>
      isForTeams(setup)
        ? [name, ...players.map((player) => (player && !player.erased ? player.name : '-'))].join('\t')
        : players.flatMap((player) => player?.name ?? []).join(' / '),
    )
    .filter(Boolean)
    .join('\n');
