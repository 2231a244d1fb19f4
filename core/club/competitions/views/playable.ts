import type { BySide } from '../../../vocabulary.ts';
import type { Player } from '../../people/player.ts';
import type { FixtureView } from './types.ts';

export type PlayableFixture = FixtureView & BySide<{ readonly players: readonly [Player, ...Player[]] }>;

export const isPlayable = (fixture: FixtureView): fixture is PlayableFixture =>
  (fixture.status === 'ready' || fixture.status === 'called') &&
  fixture.home.players.length > 0 &&
  fixture.away.players.length > 0;
