import type { ReactNode } from 'react';
import { Route, Switch } from 'wouter';
import { NotFound } from '../app/not-found.tsx';
import { Board } from './board.tsx';

export default function HallRoutes(): ReactNode {
  return (
    <Switch>
      <Route path="/board/:id">{({ id }) => <Board key={id} competitionId={Number(id)} />}</Route>
      <NotFound />
    </Switch>
  );
}
