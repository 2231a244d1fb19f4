import { type ReactNode, useEffect, useRef, useState } from 'react';
import type { EntrantId } from '../../../../core/club/competitions/entrant.ts';
import type { BracketSection, BracketView } from '../../../../core/club/competitions/views/types.ts';
import { useRead } from '../../../api/hooks.ts';
import { classes } from '../../../ui/classes.ts';
import { Card, Row } from '../../../ui/layout.tsx';
import { Notice } from '../../../ui/notice.tsx';
import { Loaded } from '../../../ui/progress.tsx';
import { ComboBox, Select } from '../../../ui/select.tsx';
import { useCompetition } from '../competition-context.ts';
import { openFixture } from '../fixtures/meeting-dialog.tsx';
import { isSettled } from '../results/fixture-state.ts';
import { ScrollRegion } from '../scroll-region.tsx';
import { StageChoice } from '../tables/stage-choice.tsx';
import { useTexts } from '../texts.ts';
import styles from './bracket.module.css';
import { Bracket } from './bracket.tsx';

/** This many matches above each other fit a laptop's screen. */
const MATCHES_IN_SIGHT = 8;
/** A tree of no more rounds than this is drawn larger. */
const ROOMY_ROUNDS = 3;
/** The width that a round asks for, so that small trees share a line. */
const ROUND_REM = 16;

/** A tall tree leaves out its early rounds once they are over. */
function liveRound({ rounds }: BracketSection): number {
  const isWorthShowing = ({ fixtures }: BracketSection['rounds'][number]): boolean =>
    fixtures.length <= MATCHES_IN_SIGHT || fixtures.some((fixture) => !isSettled(fixture) && fixture.status !== 'bye');
  return Math.max(0, rounds.findIndex(isWorthShowing));
}

function Section({ section, followed }: { section: BracketSection; followed: EntrantId | null }): ReactNode {
  const { t, say } = useTexts();
  const [chosen, setChosen] = useState(() => liveRound(section));
  const name = say(section.name);
  const isTall = (section.rounds[0]?.fixtures.length ?? 0) > MATCHES_IN_SIGHT;
  const fromRound = followed === null && isTall ? chosen : 0;
  const shown = section.rounds.length - fromRound;
  const choice = isTall && (
    <Select
      label={t('bracket.firstRound')}
      hideLabel
      className={styles.choice}
      isDisabled={followed !== null}
      options={section.rounds.map((round, value) => ({ value, label: t('bracket.from', { round: say(round.name) }) }))}
      value={fromRound}
      onChange={setChosen}
    />
  );
  return (
    <div style={{ flex: `${shown} 1 ${shown * ROUND_REM}rem` }}>
      <Card flush title={name} actions={choice}>
        <ScrollRegion
          label={`${t('tabs.bracket')}: ${name}`}
          className={classes(styles.scroller, shown <= ROOMY_ROUNDS && styles.roomy)}
        >
          <Bracket section={section} fromRound={fromRound} followed={followed} onOpen={openFixture} />
        </ScrollRegion>
      </Card>
    </div>
  );
}

function StageBracket({ bracket }: { bracket: BracketView }): ReactNode {
  const { t } = useTexts();
  const entrants = useCompetition().stages[bracket.stage]?.groups.flat() ?? [];
  const [followed, setFollowed] = useState<EntrantId | null>(null);
  const sections = useRef<HTMLDivElement>(null);
  useEffect(() => {
    const latest = [...(sections.current?.querySelectorAll('[data-followed]') ?? [])].at(-1);
    if (followed !== null) latest?.scrollIntoView({ block: 'center', inline: 'nearest' });
  }, [followed]);
  return (
    <>
      {!bracket.drawn && <Notice>{t('bracket.preview')}</Notice>}
      {entrants.length > MATCHES_IN_SIGHT && (
        <Row>
          <ComboBox
            label={t('bracket.follow')}
            hideLabel
            placeholder={t('bracket.follow')}
            className={styles.choice}
            options={[
              { value: 0, label: t('bracket.nobody') },
              ...entrants.map(({ id, name }) => ({ value: id, label: name })),
            ]}
            value={followed}
            onChange={(id) => setFollowed(id || null)}
          />
        </Row>
      )}
      <div ref={sections} className={styles.sections}>
        {bracket.sections.map((section) => (
          <Section key={JSON.stringify(section.name)} section={section} followed={followed} />
        ))}
      </div>
    </>
  );
}

export function BracketTab(): ReactNode {
  const { id } = useCompetition();
  return (
    <Loaded query={useRead('competitions.brackets', { id })}>
      {(brackets) => (
        <StageChoice views={brackets}>
          {([bracket]) => bracket && <StageBracket key={bracket.stage} bracket={bracket} />}
        </StageChoice>
      )}
    </Loaded>
  );
}
