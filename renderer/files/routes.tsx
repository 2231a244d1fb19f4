import type { ReactNode } from 'react';
import { Route, Switch } from 'wouter';
import { NotFound } from '../app/not-found.tsx';
import { ImportScreen } from './import-screen.tsx';

export default function FileRoutes(): ReactNode {
  return (
    <Switch>
      <Route path="/import" component={ImportScreen} />
      <Route component={NotFound} />
    </Switch>
  );
}
