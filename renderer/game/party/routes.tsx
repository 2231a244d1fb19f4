import { lazy, type ReactNode } from 'react';
import { Redirect, Route, Switch } from 'wouter';
import { Frame } from '../../ui/frame.tsx';
import { Loading } from '../../ui/progress.tsx';
import { WhenLoaded } from '../../ui/when-loaded.tsx';
import { useSeatsUntilLeft } from '../play/controllers/seat-rights.ts';
import { Lobby } from './lobby.tsx';
import { useParty } from './party.ts';

const GameScreen = lazy(async () => ({ default: (await import('./game-screen.tsx')).GameScreen }));

export default function PartyRoutes(): ReactNode {
  const { key, game } = useParty();
  useSeatsUntilLeft(key, () => false);
  return (
    <Switch>
      <Route path="/party/game">
        {game ? (
          <WhenLoaded fallback={<Loading />}>
            <GameScreen key={game.seed} game={game} />
          </WhenLoaded>
        ) : (
          <Redirect replace to="/party" />
        )}
      </Route>
      <Frame>
        <Lobby />
      </Frame>
    </Switch>
  );
}
