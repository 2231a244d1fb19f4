import type { Player } from '../../core/club/player.ts';
import type { FixtureView } from '../../core/tournament/views/types.ts';
import type { BySide } from '../../core/vocabulary.ts';

export type PlayableFixture = FixtureView & BySide<{ readonly player: Player }>;

export const isPlayable = (fixture: FixtureView): fixture is PlayableFixture =>
  (fixture.status === 'ready' || fixture.status === 'called') &&
  fixture.home.player !== null &&
  fixture.away.player !== null;
