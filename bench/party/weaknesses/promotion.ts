import type { CareerView } from '../../../core/api/careers.ts';
import type { FixtureView } from '../../../core/club/competitions/views/types.ts';
import { createMatch } from '../../../core/game/match/match.ts';
import type { MatchReport } from '../../../core/game/match/report.ts';
import { simulateMatch } from '../../../core/game/opponent/simulate.ts';
import type { MatchSettingsInput } from '../../../core/game/rules/settings.ts';
import { createWorld, loadPhysics } from '../../../core/game/table/world.ts';
import { bySide, SIDES } from '../../../core/vocabulary.ts';
import { ScreenMatch } from '../../../renderer/game/play/live/screen-match.ts';
import { SceneModel } from '../../../renderer/game/scene/scene-model.ts';
import { withScratchClub } from '../../../scripts/app/scratch-club.ts';
import { seedsFrom } from '../../cores.ts';
import { HUMAN, PERSON, personWith } from '../../fairness/person.ts';
import { breathe, computer } from '../../fairness/series.ts';
import { type Measurement, median, within } from '../../measurement.ts';

const [FIRST_SEED, CAREERS, MOST_SEASONS] = [26_001, 9, 4];
const FRAME = 1 / 30;
/** An allowance for each match: for reading the career's screen, the set-up and full time, and for loading the table. */
const MENU_SECONDS = 20;

/** A newcomer, with 3° of error and a reaction of 450 ms. */
const newcomer = personWith({ aimError: 3 * HUMAN.aim, keeper: { ...PERSON.keeper, reaction: 0.45 } });

type Played = { readonly report: MatchReport; readonly seconds: number };

/** As the screen shows it, with the opening, every replay and the highlights. */
function playOnScreen(fixture: FixtureView, settings: MatchSettingsInput, seed: number): Played {
  const [world, model] = [createWorld(), new SceneModel()];
  const match = createMatch({ world, seed, settings });
  const players = SIDES.map((side) => {
    const level = fixture[side].players[0]?.computer;
    return (level ? computer(level) : newcomer)(side, seed);
  });
  const live = new ScreenMatch(match, model, players);
  let frames = 0;
  while (!live.store.getState().over) {
    live.frame(1000 * FRAME * frames++, { people: [], opens: true, showsReplays: true });
    model.advanceReplay(FRAME);
  }
  const report = match.report();
  live.dispose();
  world.free();
  return { report, seconds: frames * FRAME + MENU_SECONDS };
}

/** The time that the others' fixtures take counts as waiting. */
function play(fixture: FixtureView, { rules }: CareerView, seed: number): Played {
  const settings = { ...rules, needsWinner: fixture.needsWinner };
  const { home, away } = bySide((side) => fixture[side].players[0]?.computer);
  if (!home || !away) return playOnScreen(fixture, settings, seed);
  const start = performance.now();
  const report = simulateMatch({ levels: { home, away }, settings, seed });
  return { report, seconds: (performance.now() - start) / 1000 };
}

/** Plays a new career with its default settings, and gives the minutes at the end of each season up to promotion. */
const untilPromotion = (careerSeed: number): Promise<{ seasons: number[]; isPromoted: boolean }> =>
  withScratchClub(async (call) => {
    const { id } = await call('careers.start', { name: 'Newcomer' });
    const seasons: number[] = [];
    for (let [seconds, seed] = [0, 1000 * careerSeed]; ; await breathe()) {
      const career = await call('careers.get', { id });
      const fixture = career.due[0] ?? career.next;
      if (!fixture) {
        seasons.push(seconds / 60);
        const isPromoted = career.seasons[0]?.moves === 'up';
        if (isPromoted || seasons.length === MOST_SEASONS) return { seasons, isPromoted };
        await call('careers.nextSeason', { id });
        continue;
      }
      const played = play(fixture, career, seed++);
      seconds += played.seconds;
      await call('matches.report', {
        key: crypto.randomUUID(),
        fixtureId: fixture.id,
        players: bySide((side) => fixture[side].players.map((player) => player.id)),
        kits: { home: 'red', away: 'yellow' },
        rules: career.rules,
        report: played.report,
      });
    }
  });

export async function measurePromotion(): Promise<Measurement[]> {
  await loadPhysics();
  const careers = [];
  for (const seed of seedsFrom(FIRST_SEED, CAREERS)) careers.push(await untilPromotion(seed));
  const minutes = careers.map(({ seasons, isPromoted }) => (isPromoted ? Math.max(...seasons) : Infinity));
  const first = careers.map(({ seasons }) => Math.min(...seasons));
  const atOnce = careers.filter(({ seasons }) => seasons.length === 1).length;
  const range = `${Math.min(...first).toFixed(0)} to ${Math.max(...first).toFixed(0)}`;
  const detail = `${atOnce} of ${CAREERS} careers went up in their first season, which took ${range} minutes`;
  return [within('A first promotion, median minutes', median(minutes), [24, 36], detail)];
}
