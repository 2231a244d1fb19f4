import type { ReactNode } from 'react';
import { Route, Switch } from 'wouter';
import { NotFound } from '../app/not-found.tsx';
import { PlayerScreen } from './player-screen.tsx';
import { PlayersScreen } from './players-screen.tsx';

export default function PlayerRoutes(): ReactNode {
  return (
    <Switch>
      <Route path="/players" component={PlayersScreen} />
      <Route path="/players/:id">{({ id }) => <PlayerScreen key={id} id={Number(id)} />}</Route>
      <NotFound />
    </Switch>
  );
}
