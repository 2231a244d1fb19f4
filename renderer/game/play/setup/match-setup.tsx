import { ChevronDown, ChevronUp, Play } from 'lucide-react';
import { type ReactNode, useRef, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { isStorable } from '../../../../core/api/matches.ts';
import { type SeatId, sideOfSeat } from '../../../../core/api/seats.ts';
import { movesRatings, withStart } from '../../../../core/game/rules/handicap.ts';
import { handicapsAt } from '../../../../core/game/rules/handicap-slider.ts';
import type { MatchRules } from '../../../../core/game/rules/settings.ts';
import { type Colour, otherColour } from '../../../../core/game/table/ball.ts';
import { type BySide, bySide, otherSide, SIDES } from '../../../../core/vocabulary.ts';
import { ask } from '../../../ui/ask.tsx';
import { Button } from '../../../ui/button.tsx';
import { Switch } from '../../../ui/choice.tsx';
import { Card, Grid, Page, Soft } from '../../../ui/layout.tsx';
import { toastError } from '../../../ui/toast.tsx';
import { PAUSE_BUTTON } from '../../input/bindings.ts';
import { useGamepadButtons } from '../../input/use-start-button.ts';
import { LessonOffer } from '../../learn/lesson-offer.tsx';
import { useVenue } from '../computer/use-venue.ts';
import { SeatCodes } from '../controllers/seat-codes.tsx';
import { useHeldSeats, useSeatsUntilLeft } from '../controllers/seat-rights.ts';
import { kickOff } from '../kick-off.ts';
import { phoneSeatsOf } from '../live/seating.ts';
import { discard, useUnfinished } from '../resume-notice.tsx';
import { HandicapSlider } from './handicap-slider.tsx';
import { LastHandicap } from './last-handicap.tsx';
import { RulesFields } from './rules-fields.tsx';
import { RulesSummary } from './rules-summary.tsx';
import styles from './setup.module.css';
import { SideCard } from './side-card.tsx';
import { contestantsOf, type SideChoice, sittersOf } from './side-choice.ts';
import { useChosenControls } from './use-chosen-controls.ts';
import { usePreparedTable } from './use-prepared-table.ts';
import { useQuickRules } from './use-quick-rules.ts';
import { WhoPartners, WhoPlays } from './who-plays.tsx';

interface Props {
  title: string;
  back?: { href: string; label: string };
  choices: BySide<SideChoice>;
  /** A fixture settles who plays, by which rules, from which score, and whether it may be drawn. */
  fixture?: {
    readonly id: number;
    readonly needsWinner: boolean;
    readonly rules: MatchRules;
    readonly start: BySide<number> | null;
  };
  actions?: ReactNode;
  children?: ReactNode;
}

export function MatchSetup({ title, back, choices: first, fixture, actions, children }: Props): ReactNode {
  const { t } = useTranslation(['menus', 'common', 'handicap']);
  const [chosen, setChosen] = useState(first);
  const [isDoubles, setDoubles] = useState(false);
  // In a quick match, a computer plays both figures and has no partner.
  const choices = bySide((side): SideChoice => {
    const { partner = null, computer } = chosen[side];
    return fixture ? chosen[side] : { ...chosen[side], partner: isDoubles && !computer ? partner : undefined };
  });
  const [homeColour, setHomeColour] = useState<Colour>('white');
  const [needsWinner, setNeedsWinner] = useState(fixture?.needsWinner ?? false);
  const [showsMore, setShowsMore] = useState(false);
  // Once a handicap has been set, the sliders stay in sight.
  const [chosenSteps, setSteps] = useState<BySide<number> | null>(null);
  const steps = bySide((side) => (!choices[side].computer && chosenSteps?.[side]) || 0);
  const handicaps = fixture ? withStart(fixture.start) : handicapsAt(steps);
  usePreparedTable(useVenue(fixture?.id ?? null, choices.home.computer));

  const guestName = (seat: SeatId): string => {
    const side = sideOfSeat(seat);
    const { computer } = choices[side];
    if (!computer) return t('setup.guestName', { number: SIDES.indexOf(side) + (seat === side ? 1 : 3) });
    const name = t(`common:levels.${computer}`);
    return choices[otherSide(side)].computer === computer ? `${name} ${SIDES.indexOf(side) + 1}` : name;
  };
  const controls = useChosenControls(SIDES.flatMap((side) => sittersOf(choices[side], side)));
  const { devices, help, join } = controls;
  const [quickRules, changeRules] = useQuickRules(controls.hasNewcomer);
  const rules = fixture?.rules ?? quickRules;
  const sides = contestantsOf(choices, devices, guestName);
  const [key] = useState(() => crypto.randomUUID());
  const hasKickedOff = useRef(false);
  const phones = phoneSeatsOf(sides);
  useHeldSeats(key, phones);
  useSeatsUntilLeft(key, () => hasKickedOff.current);
  const taken = SIDES.flatMap((side) => [chosen[side].player, chosen[side].partner]);
  const unfinished = useUnfinished(fixture?.id);
  const start = async (inHand = devices): Promise<void> => {
    for (const { lineUp, score } of fixture ? unfinished : []) {
      const text = t('resume.afreshText', { score: `${score.home}:${score.away}` });
      if (!(await ask({ title: t('resume.afresh'), text, yes: t('resume.afreshYes'), isDanger: true }))) return;
      await discard(lineUp.key).catch(toastError);
    }
    const lineUp = { fixtureId: fixture?.id ?? null, sides: contestantsOf(choices, inHand, guestName) };
    hasKickedOff.current = true;
    kickOff(lineUp, { ...rules, help, handicaps, homeColour, needsWinner, toFirstGoal: false }, key);
  };
  const switchDoubles = (isOn: boolean): void => {
    setDoubles(isOn);
    setChosen(bySide((side) => ({ ...chosen[side], partner: undefined })));
  };
  useGamepadButtons((button, pad) => {
    const inHand = join(pad);
    if (button === PAUSE_BUTTON) void start(inHand);
  });
  const storage = isStorable(sides) ? 'friendly' : isDoubles ? 'doublesNotStored' : 'notStored';

  return (
    <Page
      title={title}
      subtitle={t(sides.home.partner || sides.away.partner ? 'setup.howToPlayDoubles' : 'setup.howToPlay')}
      back={back}
      actions={
        fixture
          ? actions
          : showsMore && <Switch label={t('setup.doubles')} isSelected={isDoubles} onChange={switchDoubles} />
      }
    >
      {children}
      {!fixture && !showsMore && !isDoubles && phones.length === 0 && <LessonOffer />}
      <SeatCodes matchKey={key} seats={phones} />
      <Grid column={22}>
        {SIDES.map((side) => {
          const change = (choice: SideChoice): void => setChosen({ ...chosen, [side]: choice });
          const who = { choice: choices[side], taken, onChange: change };
          return (
            <SideCard
              key={side}
              side={side}
              choice={choices[side]}
              contestant={sides[side]}
              colour={side === 'home' ? homeColour : otherColour(homeColour)}
              controls={controls}
              showsMore={showsMore}
              onChange={change}
              handicapField={
                fixture
                  ? handicaps[side].goals > 0 && (
                      <strong>{t('handicap:goals', { count: handicaps[side].goals })}</strong>
                    )
                  : !choices[side].computer &&
                    (showsMore || chosenSteps) && (
                      <HandicapSlider step={steps[side]} onChange={(step) => setSteps({ ...steps, [side]: step })} />
                    )
              }
              partnerField={!fixture && <WhoPartners {...who} />}
              onSwapColours={() => setHomeColour(otherColour)}
            >
              {!fixture && <WhoPlays {...who} />}
            </SideCard>
          );
        })}
      </Grid>
      {!fixture && <LastHandicap sides={sides} steps={steps} onTake={setSteps} />}
      <div className={styles.start}>
        <Button autoFocus variant="primary" size="large" icon={Play} onPress={() => start()}>
          {t(sides.home.computer && sides.away.computer ? 'setup.watch' : 'setup.kickOff')}
        </Button>
        <div>
          <p>
            <RulesSummary rules={rules} needsWinner={needsWinner} />
          </p>
          <Soft>
            {t(`setup.${fixture ? 'fixedRules' : storage}`)}{' '}
            {isStorable(sides) && !movesRatings({ handicaps }) && t('handicap:unrated')}
          </Soft>
        </div>
        <Button
          variant="quiet"
          icon={showsMore ? ChevronUp : ChevronDown}
          aria-expanded={showsMore}
          onPress={() => setShowsMore(!showsMore)}
        >
          {t('setup.more')}
        </Button>
      </div>
      {showsMore && !fixture && (
        <Card>
          <RulesFields
            rules={rules}
            onChange={changeRules}
            winner={{ isNeeded: needsWinner, onChange: setNeedsWinner }}
          />
        </Card>
      )}
    </Page>
  );
}
