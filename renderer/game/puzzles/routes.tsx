import { lazy, type ReactNode } from 'react';
import { Route, Switch } from 'wouter';
import { Frame } from '../../ui/frame.tsx';
import { NotFound } from '../../ui/not-found.tsx';
import { Loading } from '../../ui/progress.tsx';
import { WhenLoaded } from '../../ui/when-loaded.tsx';
import { PuzzlesScreen } from './puzzles-screen.tsx';

const PuzzleScreen = lazy(async () => ({ default: (await import('./table/puzzle-screen.tsx')).PuzzleScreen }));
const ShotScreen = lazy(async () => ({ default: (await import('./table/shot-screen.tsx')).ShotScreen }));

export default function PuzzlesRoutes(): ReactNode {
  return (
    <Switch>
      {(['today', 'again', 'next'] as const).map((which) => (
        <Route key={which} path={`/puzzles/${which}`}>
          <WhenLoaded key={which} fallback={<Loading />}>
            <PuzzleScreen which={which} />
          </WhenLoaded>
        </Route>
      ))}
      <Route path="/puzzles/shot/:code">{({ code }) => <ShotScreen key={code} code={code} />}</Route>
      <Route>
        <Frame>
          <Switch>
            <Route path="/puzzles" component={PuzzlesScreen} />
            <Route component={NotFound} />
          </Switch>
        </Frame>
      </Route>
    </Switch>
  );
}
