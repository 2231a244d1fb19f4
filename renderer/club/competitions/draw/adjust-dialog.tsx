import { Dices, ListOrdered } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { ToggleButton } from 'react-aria-components';
import type { EntrantId } from '../../../../core/club/competitions/entrant.ts';
import type { StageView } from '../../../../core/club/competitions/views/types.ts';
import { useRead } from '../../../api/hooks.ts';
import { Button } from '../../../ui/button.tsx';
import { Dialog } from '../../../ui/dialog.tsx';
import { useClose } from '../../../ui/dialogs.tsx';
import { PlayerName } from '../../../ui/kit.tsx';
import { useCompetition } from '../competition-context.ts';
import { useTexts } from '../texts.ts';
import { useCommand } from '../use-change.tsx';
import { Clashes } from './clashes.tsx';
import styles from './draw.module.css';

interface Lot {
  readonly key: number;
  readonly title: string;
  readonly entrants: readonly { readonly id: EntrantId; readonly name: string }[];
}

/** The draw as it stands: its groups, or else the pairings of the round to be played. */
function useLots(stage: StageView): Lot[] {
  const { t, say } = useTexts();
  const { id } = useCompetition();
  const inGroups = stage.allMeet;
  const round = stage.roundByRound ? stage.currentRound : 1;
  const tables = useRead('competitions.tables', inGroups ? { id } : null).data ?? [];
  const page = useRead('competitions.fixtures', inGroups ? null : { id, stage: stage.index, round, limit: 2048 }).data;
  if (inGroups) {
    return tables
      .filter((table) => table.stage === stage.index)
      .map(({ group, name }) => ({ key: group, title: say(name), entrants: stage.groups[group] ?? [] }));
  }
  const fixtures = page?.rounds.flatMap((view) => view.fixtures) ?? [];
  const pairings = fixtures
    .map(({ number, home, away }, key) => ({
      key,
      title: number === null ? t('draw.bye') : t('fixture.number', { number }),
      entrants: [home, away].flatMap(({ entrantId, name }) => (entrantId && name ? [{ id: entrantId, name }] : [])),
    }))
    .filter(({ entrants }) => entrants.length > 0);
  if (!page || stage.roundByRound || stage.evening) return pairings;
  // A knockout's byes are not among its fixtures, but those who have them can change places too.
  const paired = new Set(pairings.flatMap(({ entrants }) => entrants.map((entrant) => entrant.id)));
  const byes = stage.groups.flat().filter((entrant) => !paired.has(entrant.id));
  return byes.length > 0 ? [...pairings, { key: -1, title: t('draw.bye'), entrants: byes }] : pairings;
}

function Adjusting({ stage }: { stage: StageView }): ReactNode {
  const { t, say } = useTexts();
  const close = useClose();
  const { entrants: everyone } = useCompetition();
  const clubs = new Map(everyone.map((entrant) => [entrant.id, entrant.club]));
  const release = useCommand('draws.release');
  const lots = useLots(stage);
  const [first, setFirst] = useState<EntrantId | null>(null);
  const swap = useCommand('draws.swap');
  const redraw = useCommand('draws.redraw');
  const isFromTable = stage.roundByRound && stage.currentRound > 1;
  const where = { stage: stage.index };
  const pick = (entrantId: EntrantId): void => {
    setFirst(first === null ? entrantId : null);
    if (first !== null && first !== entrantId) swap.mutate({ ...where, entrantIds: [first, entrantId] });
  };
  const actions = (
    <>
      <Button icon={ListOrdered} onPress={() => redraw.mutate({ ...where, method: 'seeded' })}>
        {t(isFromTable ? 'draw.again' : 'draw.againSeeded')}
      </Button>
      {!isFromTable && (
        <Button icon={Dices} onPress={() => redraw.mutate({ ...where, method: 'lot' })}>
          {t('draw.againByLot')}
        </Button>
      )}
    </>
  );
  return (
    <Dialog
      wide
      title={`${t('draw.adjust')}: ${say(stage.name)}`}
      actions={actions}
      submit={
        stage.held
          ? { label: t('held.release'), onSubmit: () => release.mutate(where, { onSuccess: close }) }
          : undefined
      }
      cancel={t('common:close')}
      write={release}
      error={swap.error ?? redraw.error}
    >
      <p role="status">{t(first === null ? 'draw.pickFirst' : 'draw.pickSecond')}</p>
      <Clashes stage={stage} />
      <div className={styles.lots}>
        {lots.map(({ key, title, entrants }) => (
          <fieldset key={key}>
            <legend>{title}</legend>
            {[...entrants.entries()].map(([position, entrant]) => (
              <ToggleButton key={position} isSelected={entrant.id === first} onChange={() => pick(entrant.id)}>
                <PlayerName name={entrant.name} />
                <span className={styles.club}>{clubs.get(entrant.id)}</span>
              </ToggleButton>
            ))}
          </fieldset>
        ))}
      </div>
    </Dialog>
  );
}

/** Two entrants change places by being picked one after the other. Each swap is stored, and can be undone. */
export function AdjustDialog({ stageIndex }: { stageIndex: number }): ReactNode {
  const stage = useCompetition().stages[stageIndex];
  return stage && <Adjusting stage={stage} />;
}
