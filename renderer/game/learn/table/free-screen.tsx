import { type ReactNode, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { freeCourse } from '../../../../core/game/practice/course.ts';
import { PRACTICE_WALLS, type PracticeWall } from '../../../../core/game/practice/exercises.ts';
import { HALF_LENGTH, HALF_WIDTH } from '../../../../core/game/table/dimensions.ts';
import { onPitch } from '../../../../core/game/table/pitch.ts';
import type { Spot } from '../../../../core/game/table/space.ts';
import { Button } from '../../../ui/button.tsx';
import { Segmented, Switch } from '../../../ui/choice.tsx';
import { Slider } from '../../../ui/field.tsx';
import { Grid } from '../../../ui/layout.tsx';
import { LiveTable } from '../../play/live/live-table.tsx';
import { PassOnButton } from '../../puzzles/pass-on.tsx';
import styles from './coach.module.css';
import { Coach, CoachButton, PassOnCoachButton } from './coach.tsx';
import { OwnLoft } from './own-loft.tsx';
import { leave, usePractice } from './use-practice.ts';

interface SetUp {
  readonly spot: Spot;
  readonly wall: PracticeWall;
  readonly preview: boolean;
}

const FIRST_SET_UP: SetUp = { spot: { x: 14, z: 6 }, wall: 'standing', preview: true };

/** Keeps the whole ball inside the lines. */
const MARGIN = 1;

interface Props {
  setUp: SetUp;
  onChange(change: Partial<SetUp>): void;
}

/** The same choices for the keyboard, in the pause menu. */
function SetUpForm({ setUp: { spot, wall, preview }, onChange }: Props): ReactNode {
  const { t } = useTranslation('learn');
  const slider = (axis: keyof Spot, half: number): ReactNode => (
    <Slider
      label={t(`free.${axis}`)}
      minValue={MARGIN - half}
      maxValue={half - MARGIN}
      value={Math.round(spot[axis])}
      onChange={(value) => onChange({ spot: { ...spot, [axis]: value } })}
    />
  );
  return (
    <>
      <Grid column={10}>
        {slider('x', HALF_LENGTH)}
        {slider('z', HALF_WIDTH)}
      </Grid>
      <Segmented
        label={t('free.wall')}
        options={PRACTICE_WALLS.map((value) => ({ value, label: t(`free.walls.${value}`) }))}
        value={wall}
        onChange={(chosen) => onChange({ wall: chosen })}
      />
      <Switch label={t('free.preview')} isSelected={preview} onChange={(shown) => onChange({ preview: shown })} />
    </>
  );
}

export function FreeScreen(): ReactNode {
  const { t } = useTranslation('learn');
  const [setUp, setSetUp] = useState(FIRST_SET_UP);
  const [placing, setPlacing] = useState(false);
  const help = setUp.preview ? 'beginner' : 'club';
  const { table, standing, device, lastKick, begin } = usePractice(freeCourse(setUp.spot, setUp.wall), help);
  // Whoever plays by pointer aims with a press on the table, and has to ask to place the ball.
  const byPointer = device === 'pointer';

  const onChange = (change: Partial<SetUp>): void => {
    const next = { ...setUp, ...change };
    setSetUp(next);
    begin(freeCourse(next.spot, next.wall));
  };
  const place = (spot: Spot): boolean => {
    if (byPointer && !placing) return false;
    onChange({ spot: onPitch(spot, MARGIN) });
    setPlacing(false);
    return true;
  };
  const placeButton = (
    <CoachButton isSelected={placing} onPress={() => setPlacing(!placing)}>
      {t('free.place')}
    </CoachButton>
  );
  const actions = (
    <>
      <PassOnCoachButton own={lastKick} />
      {byPointer && placeButton}
    </>
  );
  const exits = (
    <>
      <SetUpForm setUp={setUp} onChange={onChange} />
      <PassOnButton own={lastKick} />
      <Button onPress={leave}>{t('table.leave')}</Button>
    </>
  );

  return (
    <LiveTable key={help} {...table} onTablePress={place} exits={exits}>
      <Coach title={t('free.name')} latest={standing.latest} actions={actions}>
        <p>{t(byPointer ? 'free.byPointer' : 'free.byKeys')}</p>
        <div className={styles.choices}>
          {t('free.wall')}
          {PRACTICE_WALLS.map((wall) => (
            <CoachButton key={wall} isSelected={wall === setUp.wall} onPress={() => onChange({ wall })}>
              {t(`free.walls.${wall}`)}
            </CoachButton>
          ))}
          <CoachButton isSelected={setUp.preview} onPress={() => onChange({ preview: !setUp.preview })}>
            {t('free.preview')}
          </CoachButton>
        </div>
      </Coach>
      <OwnLoft />
    </LiveTable>
  );
}
