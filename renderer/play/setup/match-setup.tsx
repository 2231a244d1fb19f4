import { Play } from 'lucide-react';
import { type ReactNode, useEffect, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { type Colour, otherColour } from '../../../core/table/ball.ts';
import { type BySide, bySide, otherSide, SIDES, type Side } from '../../../core/vocabulary.ts';
import { useSettings } from '../../api/settings.ts';
import { useStartButton } from '../../input/use-start-button.ts';
import { Button } from '../../ui/button.tsx';
import { Card, Grid, Page } from '../../ui/layout.tsx';
import { kickOff } from '../kick-off.ts';
import { contestantsOf, type Entry } from './entries.ts';
import { RulesFields } from './rules-fields.tsx';
import { SideCard } from './side-card.tsx';
import { WhoPlays } from './who-plays.tsx';

interface Props {
  title: string;
  back?: { href: string; label: string };
  entries: BySide<Entry>;
  /** A fixture settles who plays, and whether it may be drawn. */
  fixture?: { readonly id: number; readonly needsWinner: boolean };
  actions?: ReactNode;
  children?: ReactNode;
}

export function MatchSetup({ title, back, entries: first, fixture, actions, children }: Props): ReactNode {
  const { t } = useTranslation(['play', 'common']);
  const [{ rules, seats }] = useSettings('play');
  const [entries, setEntries] = useState(first);
  const [homeColour, setHomeColour] = useState<Colour>('white');
  const [needsWinner, setNeedsWinner] = useState(fixture?.needsWinner ?? false);
  // Fetched while the players read this screen. Should it fail, the match's own route says so.
  useEffect(() => void import('../live/live-table.tsx').catch(() => undefined), []);

  const guestName = (side: Side): string => {
    if (!entries[side].computer) return t('setup.guestName', { number: SIDES.indexOf(side) + 1 });
    return entries[otherSide(side)].computer
      ? `${t('common:computer')} ${SIDES.indexOf(side) + 1}`
      : t('common:computer');
  };
  const sides = contestantsOf(entries, { home: seats.home.device, away: seats.away.device }, guestName);
  const help = bySide((side) => (sides[side].computer ? 'club' : seats[side].help));
  const start = (): void =>
    kickOff({ fixtureId: fixture?.id ?? null, sides }, { ...rules, help, homeColour, needsWinner });
  useStartButton(start);

  return (
    <Page
      title={title}
      subtitle={t('setup.howToPlay')}
      back={back}
      actions={
        <>
          {actions}
          <Button autoFocus variant="primary" size="large" icon={Play} onPress={start}>
            {t(sides.home.computer && sides.away.computer ? 'setup.watch' : 'setup.kickOff')}
          </Button>
        </>
      }
    >
      {children}
      <Grid column={26}>
        {SIDES.map((side) => {
          const change = (entry: Entry): void => setEntries({ ...entries, [side]: entry });
          return (
            <SideCard
              key={side}
              side={side}
              entry={entries[side]}
              contestant={sides[side]}
              colour={side === 'home' ? homeColour : otherColour(homeColour)}
              onChange={change}
              onSwapColours={() => setHomeColour(otherColour)}
            >
              {!fixture && (
                <WhoPlays entry={entries[side]} opponent={entries[otherSide(side)].player} onChange={change} />
              )}
            </SideCard>
          );
        })}
      </Grid>
      <Card>
        <RulesFields needsWinner={needsWinner} onNeedsWinner={fixture ? undefined : setNeedsWinner} />
        {!fixture && <p>{t(entries.home.player && entries.away.player ? 'setup.friendly' : 'setup.notStored')}</p>}
      </Card>
    </Page>
  );
}
