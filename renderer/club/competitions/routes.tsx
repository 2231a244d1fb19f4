import type { ReactNode } from 'react';
import { Route, Switch } from 'wouter';
import { NotFound } from '../../ui/not-found.tsx';
import { CompetitionList } from './competition-list.tsx';
import { NewCompetition, NewFromEarlier, NewSide } from './create/new-competition.tsx';
import { CompetitionPage } from './page/competition-page.tsx';

export default function CompetitionRoutes(): ReactNode {
  return (
    <Switch>
      <Route path="/competitions" component={CompetitionList} />
      <Route path="/competitions/new" component={NewCompetition} />
      <Route path="/competitions/:id/again">{({ id }) => <NewFromEarlier key={id} id={Number(id)} />}</Route>
      <Route path="/competitions/:id/side">{({ id }) => <NewSide key={id} id={Number(id)} />}</Route>
      <Route path="/competitions/:id/:tab?">
        {({ id, tab }) =>
          /^[1-9]\d*$/.test(id) ? <CompetitionPage key={id} id={Number(id)} tab={tab} /> : <NotFound />
        }
      </Route>
      <Route component={NotFound} />
    </Switch>
  );
}
