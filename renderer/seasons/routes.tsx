import type { ReactNode } from 'react';
import { Route, Switch } from 'wouter';
import { NotFound } from '../app/not-found.tsx';
import { SeasonScreen } from './season-screen.tsx';
import { SeasonsScreen } from './seasons-screen.tsx';

export default function SeasonRoutes(): ReactNode {
  return (
    <Switch>
      <Route path="/seasons" component={SeasonsScreen} />
      <Route path="/seasons/:id">{({ id }) => <SeasonScreen key={id} id={Number(id)} />}</Route>
      <NotFound />
    </Switch>
  );
}
