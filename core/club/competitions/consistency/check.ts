import type { Competition } from '../competition.ts';
import { stateOf } from '../state/state.ts';
import { checkDraws } from './draws.ts';
import { checkEnteredOnce, checkEntrants } from './entrants.ts';
import { checkFeeds } from './feeds.ts';
import { checkFixtures } from './fixtures.ts';
import { checkLayouts } from './layouts.ts';
import { checkResults, type MatchFinder } from './results.ts';
import { checkSequels } from './series.ts';
import { checkSetup } from './setup.ts';

/**
 * The one answer to whether a competition is consistent: it refuses one that is not, and names the first cause.
 * It must pass whatever any release can have made, since a sound backup that is refused is lost.
 * `wasTakenIn` allows two flaws that a hand-over could leave in format 2: a player entered twice, and a drawn knockout match.
 * Each step relies on those before it, and nothing is worked out until the references are known to hold.
 */
export function checkCompetition(competition: Competition, matchOf: MatchFinder, { wasTakenIn = false } = {}): void {
  checkSetup(competition);
  checkEntrants(competition);
  if (!wasTakenIn) checkEnteredOnce(competition);
  checkDraws(competition);
  checkFixtures(competition);
  checkLayouts(competition);
  const state = stateOf(competition);
  checkSequels(state);
  checkResults(state, matchOf, wasTakenIn);
  checkFeeds(state);
}
