import type { Life } from '../life.ts';
import { personWithId } from '../model/people.ts';
import type { Snapshot } from '../snapshot.ts';

/** A draw from an entry list takes those who were present, in their order, as far as there are places. */
export function checkDrawn({ judge }: Life, { entries }: Snapshot, { view }: Snapshot): void {
  const due = entries?.rows.filter(({ present }) => present).slice(0, entries.places ?? undefined) ?? [];
  const ids = (list: readonly { id: number }[]): number[] => list.map(({ id }) => id).sort();
  judge.same(ids(view.entrants), ids(due), 'Those who are present are drawn.');
}

/** For each group of the first stage, those who are still in it with the club that the model has for them. */
function clubsByGroup({ office }: Life, { view }: Snapshot): { id: number; club: string | null }[][] {
  const { people } = office.model;
  const [stage] = view.stages;
  if (!stage?.allMeet || !view.setup.clubsApart || view.setup.playedBy.kind !== 'person') return [];
  const leavers = view.entrants.filter(({ withdrawn }) => withdrawn).map(({ id }) => id);
  return stage.groups.map((group) =>
    group
      .filter(({ id }) => !leavers.includes(id))
      .map(({ id, playerId }) => {
        const person = personWithId(people, playerId ?? 0);
        const own = person?.isErased ? null : person?.club;
        return { id, club: own ?? (person?.isMember ? people.clubName : null) };
      }),
  );
}

/** Members who are known by name only count as the host's club. */
export function checkClubsApart(life: Life, drawn: Snapshot): void {
  const groups = clubsByGroup(life, drawn);
  const listed = drawn.view.stages[0]?.clashes.flatMap(({ entrants }) => entrants.map(({ id }) => id)) ?? [];
  for (const [club, mates] of Map.groupBy(groups.flat(), (one) => one.club)) {
    const counts = groups.map((group) => group.filter((one) => one.club === club).length);
    life.judge.holds(
      club === null || Math.max(...counts) - Math.min(...counts) < 2 || mates.some(({ id }) => listed.includes(id)),
      'Club mates are spread over the groups, or their clash is listed.',
      `${club} has ${counts.join(' and ')}`,
    );
  }
}

/** Of the smallest groups, a latecomer joins one that is free of his club. */
export function checkLateEntry(life: Life, before: Snapshot, after: Snapshot): void {
  const [was, now] = [clubsByGroup(life, before), clubsByGroup(life, after)];
  const [late, ...more] = now.flat().filter(({ id }) => !was.flat().some((one) => one.id === id));
  if (!late?.club || more.length > 0) return;
  const smallest = was.filter(({ length }) => was.every((other) => other.length >= length));
  const isFree = (group: (typeof was)[number] = []): boolean => group.every(({ club }) => club !== late.club);
  life.judge.holds(
    isFree(was[now.findIndex((group) => group.includes(late))]) || !smallest.some(isFree),
    'A latecomer joins a group that is free of his club, if one is as small as any.',
    late.club,
  );
}
