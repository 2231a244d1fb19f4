import type { FixtureView } from '../../core/club/competitions/views/types.ts';
import { dayIn } from '../../core/time-zone.ts';
import type { ScriptCaller } from '../../scripts/app/script-caller.ts';
import { DAYS, type Planned, TABLES, ZONE } from './programme.ts';

const playersIn = ({ home, away }: FixtureView): number[] => [...home.players, ...away.players].map(({ id }) => id);

/** Watches the hall through each competition's own list of fixtures, so it shares no code with the calls that it checks. */
export class HallWitness {
  doubles = 0;
  wrongDays = 0;
  longestIdleMs = 0;
  called: FixtureView[] = [];
  readonly #call: ScriptCaller;
  readonly #planned: readonly Planned[];
  #open: { plan: Planned; fixtures: FixtureView[] }[] = [];
  #idleSince: number | null = null;

  constructor(call: ScriptCaller, planned: readonly Planned[]) {
    this.#call = call;
    this.#planned = planned;
  }

  /** After anything has been stored. */
  async look(now: number): Promise<void> {
    this.#open = [];
    for (const plan of this.#planned) {
      const { rounds } = await this.#call('competitions.fixtures', { id: plan.id, only: 'open' });
      this.#open.push({ plan, fixtures: rounds.flatMap(({ fixtures }) => fixtures) });
    }
    const known = new Set(this.called.map(({ id }) => id));
    const today = DAYS.find(({ date, end }) => date === dayIn(ZONE, now) && (now <= end || date === DAYS.at(-1)?.date));
    for (const { plan, fixtures } of this.#open)
      for (const { id, status, stage, round } of fixtures) {
        const isEarly = !today || plan.dayOf(stage, round) > today.date || (today !== DAYS[0] && now < today.start);
        this.wrongDays += Number(status === 'called' && !known.has(id) && isEarly);
      }
    this.called = this.#open.flatMap(({ fixtures }) => fixtures.filter(({ status }) => status === 'called'));
    for (const all of [this.#busy(), this.called.map(({ table }) => table)])
      this.doubles += all.length - new Set(all).size;
    this.wait(now);
  }

  /** After time has passed. */
  wait(now: number): void {
    this.longestIdleMs = Math.max(this.longestIdleMs, now - (this.#idleSince ?? now));
    const day = DAYS.find(({ start, end }) => now >= start && now < end);
    this.#idleSince = day && this.#couldCall(day.date) ? (this.#idleSince ?? now) : null;
  }

  #busy(): number[] {
    return this.called.flatMap((match) => [...playersIn(match), ...(match.referee ? [match.referee.id] : [])]);
  }

  #couldCall(today: string): boolean {
    const [busy, taken] = [new Set(this.#busy()), new Set(this.called.map(({ table }) => table))];
    return this.#open.some(({ plan, fixtures }) => {
      const kept = this.#open.flatMap((other) =>
        other.plan !== plan && other.fixtures.length > 0 ? other.plan.reserved : [],
      );
      const hasTable = new Set([...taken, ...kept]).size < TABLES;
      const hasReferee = plan.people.filter((id) => !busy.has(id)).length > 2;
      const isReady = (match: FixtureView): boolean =>
        match.status === 'ready' &&
        plan.dayOf(match.stage, match.round) <= today &&
        !playersIn(match).some((id) => busy.has(id));
      return hasTable && hasReferee && fixtures.some(isReady);
    });
  }
}
