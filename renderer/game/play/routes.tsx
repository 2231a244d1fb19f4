import type { ReactNode } from 'react';
import { Route, Switch } from 'wouter';
import { Frame } from '../../ui/frame.tsx';
import { NotFound } from '../../ui/not-found.tsx';
import { Loading } from '../../ui/progress.tsx';
import { WhenLoaded } from '../../ui/when-loaded.tsx';
import { MatchRoute } from './match/match-route.tsx';
import { FixtureMatch } from './setup/fixture-match.tsx';
import { QuickMatch } from './setup/quick-match.tsx';

export default function PlayRoutes(): ReactNode {
  return (
    <Switch>
      <Route path="/play/match/:key">
        {({ key }) => (
          <WhenLoaded key={key} fallback={<Loading />}>
            <MatchRoute matchKey={key} />
          </WhenLoaded>
        )}
      </Route>
      <Route>
        <Frame>
          <Switch>
            <Route path="/play" component={QuickMatch} />
            <Route path="/play/fixture/:id">{({ id }) => <FixtureMatch key={id} fixtureId={Number(id)} />}</Route>
            <Route component={NotFound} />
          </Switch>
        </Frame>
      </Route>
    </Switch>
  );
}
