import type { ReactNode } from 'react';
import { Route, Switch } from 'wouter';
import { NotFound } from '../app/not-found.tsx';
import { ReportScreen } from './report-screen.tsx';

export default function ReportRoutes(): ReactNode {
  return (
    <Switch>
      <Route path="/matches/:id">{({ id }) => <ReportScreen key={id} matchId={Number(id)} />}</Route>
      <Route component={NotFound} />
    </Switch>
  );
}
