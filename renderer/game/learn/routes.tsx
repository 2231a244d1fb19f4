import { lazy, type ReactNode } from 'react';
import { Route, Switch } from 'wouter';
import { DRILLS } from '../../../core/game/practice/record.ts';
import { Frame } from '../../ui/frame.tsx';
import { NotFound } from '../../ui/not-found.tsx';
import { LearnScreen } from './learn-screen.tsx';
import { SeatLearner } from './learner.tsx';
import { RulesScreen } from './rules/rules-screen.tsx';

const LessonScreen = lazy(async () => ({ default: (await import('./table/lesson-screen.tsx')).LessonScreen }));
const DrillScreen = lazy(async () => ({ default: (await import('./table/drill-screen.tsx')).DrillScreen }));
const AgainScreen = lazy(async () => ({ default: (await import('./table/again-screen.tsx')).AgainScreen }));
const FreeScreen = lazy(async () => ({ default: (await import('./table/free-screen.tsx')).FreeScreen }));

export default function LearnRoutes(): ReactNode {
  return (
    <Switch>
      <Route path="/learn/lesson">
        <SeatLearner>
          <LessonScreen />
        </SeatLearner>
      </Route>
      <Route path="/learn/again">
        <AgainScreen />
      </Route>
      <Route path="/learn/practice">
        <SeatLearner>
          <FreeScreen />
        </SeatLearner>
      </Route>
      {DRILLS.map((drill) => (
        <Route key={drill} path={`/learn/practice/${drill}`}>
          <SeatLearner>
            <DrillScreen key={drill} drill={drill} />
          </SeatLearner>
        </Route>
      ))}
      <Route>
        <Frame>
          <Switch>
            <Route path="/learn" component={LearnScreen} />
            <Route path="/learn/rules" component={RulesScreen} />
            <Route component={NotFound} />
          </Switch>
        </Frame>
      </Route>
    </Switch>
  );
}
