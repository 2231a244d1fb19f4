import { BookOpen, Play, SkipForward, Target } from 'lucide-react';
import { type ReactNode, useEffect } from 'react';
import { useTranslation } from 'react-i18next';
import type { Action, Device } from '../../../../core/api/play-settings.ts';
import { LESSON, LESSON_STEPS, type LessonStep } from '../../../../core/game/practice/course.ts';
import { useSettings } from '../../../api/settings.ts';
import { Button, ButtonLink } from '../../../ui/button.tsx';
import { navigate } from '../../../ui/navigation.ts';
import { hasTrigger } from '../../input/gamepads.ts';
import { DIRECTIONS } from '../../input/holds.ts';
import { ActionKeys } from '../../play/hud/player-panel.tsx';
import { useLive } from '../../play/live/live-state.ts';
import { LiveTable } from '../../play/live/live-table.tsx';
import { Coach, CoachButton, Marks } from './coach.tsx';
import { Summary } from './summary.tsx';
import { leave, type Practice, usePractice } from './use-practice.ts';

/** The keys that take the places [0], [1] and so on in each step's instruction. */
const KEYS: Readonly<Record<LessonStep, readonly (readonly Action[])[]>> = {
  place: [DIRECTIONS, ['kick']],
  colour: [],
  shoot: [['kick']],
  shape: [['raise'], ['tilt-left', 'tilt-right']],
  keeper: [DIRECTIONS, ['tilt-left', 'tilt-right']],
};

function Instruction({ step, device }: { step: LessonStep; device: Device }): ReactNode {
  const { t } = useTranslation('learn');
  const hands = device === 'pointer' ? 'pointer' : hasTrigger(device) ? 'gamepad' : 'keys';
  const parts = t(step === 'colour' ? 'lesson.steps.colour.all' : `lesson.steps.${step}.${hands}`).split(/(\[\d\])/);
  const withKeys = (part: string): ReactNode => {
    const actions = /^\[\d\]$/.test(part) && KEYS[step][Number(part[1])];
    return actions ? <ActionKeys key={part} side="home" actions={actions} /> : part;
  };
  return <p>{parts.map(withKeys)}</p>;
}

function Step({ step, practice }: { step: LessonStep; practice: Practice }): ReactNode {
  const { t } = useTranslation('learn');
  const { station, latest } = practice.standing;
  const marks = LESSON_STEPS.map((_, index) => {
    if (index >= station) return index === station ? 'now' : 'open';
    return practice.passed.has(index) ? 'good' : 'skipped';
  });
  return (
    <Coach
      title={t(`lesson.steps.${step}.name`)}
      progress={<Marks label={t('lesson.step', { number: station + 1, of: LESSON_STEPS.length })} marks={marks} />}
      latest={latest}
      actions={<CoachButton onPress={practice.skip}>{t('lesson.skip')}</CoachButton>}
    >
      <Instruction step={step} device={practice.device} />
    </Coach>
  );
}

function Finished(): ReactNode {
  const { t } = useTranslation('learn');
  const [, change] = useSettings('learn');
  useEffect(() => change({ lesson: 'finished' }), [change]);
  return (
    <Summary title={t('lesson.done')} text={<p>{t('lesson.doneText')}</p>} onStart={() => navigate('/play')}>
      <ButtonLink variant="primary" size="large" icon={Play} href="/play">
        {t('lesson.play')}
      </ButtonLink>
      <ButtonLink icon={Target} href="/learn">
        {t('lesson.practise')}
      </ButtonLink>
      <ButtonLink icon={BookOpen} href="/learn/rules">
        {t('rules.start')}
      </ButtonLink>
    </Summary>
  );
}

function Exits({ skip }: Pick<Practice, 'skip'>): ReactNode {
  const { t } = useTranslation('learn');
  const { live } = useLive();
  const skipAndPlay = (): void => {
    skip();
    live.resume();
  };
  return (
    <>
      <Button icon={SkipForward} onPress={skipAndPlay}>
        {t('lesson.skip')}
      </Button>
      <Button onPress={leave}>{t('table.leave')}</Button>
    </>
  );
}

export function LessonScreen(): ReactNode {
  const practice = usePractice(LESSON, 'beginner');
  const step = LESSON_STEPS[practice.standing.station];
  return (
    <LiveTable {...practice.table} exits={<Exits skip={practice.skip} />}>
      {step ? <Step step={step} practice={practice} /> : <Finished />}
    </LiveTable>
  );
}
