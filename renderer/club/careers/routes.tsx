import type { ReactNode } from 'react';
import { Route, Switch } from 'wouter';
import { NotFound } from '../../ui/not-found.tsx';
import { CareerScreen } from './career-screen.tsx';
import { CareersScreen } from './careers-screen.tsx';

export default function CareerRoutes(): ReactNode {
  return (
    <Switch>
      <Route path="/career" component={CareersScreen} />
      <Route path="/career/:id">{({ id }) => <CareerScreen key={id} id={Number(id)} />}</Route>
      <Route component={NotFound} />
    </Switch>
  );
}
