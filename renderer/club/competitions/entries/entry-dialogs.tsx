import { type ReactNode, useState } from 'react';
import type { EventEntries, EventEntry } from '../../../../core/club/competitions/event/entry-list.ts';
import { LIMITS } from '../../../../core/club/competitions/limits.ts';
import type { EntryListView, EntryView } from '../../../../core/club/competitions/views/entry-list.ts';
import { useRead, useWrite } from '../../../api/hooks.ts';
import { Checkbox } from '../../../ui/choice.tsx';
import { Dialog } from '../../../ui/dialog.tsx';
import { useClose } from '../../../ui/dialogs.tsx';
import { NumberField } from '../../../ui/field.tsx';
import { Select } from '../../../ui/select.tsx';
import { useCompetition } from '../competition-context.ts';
import { CountField } from '../format/count-field.tsx';
import { UpdateDialog } from '../page/edit-dialogs.tsx';
import { useTexts } from '../texts.ts';
import { useCommand } from '../use-change.tsx';

const USUAL_PLACES = 32;

export function TermsDialog({ list: { places, fee, rows } }: { list: EntryListView }): ReactNode {
  const { t } = useTexts();
  return (
    <UpdateDialog title={t('entries.terms')} stored={{ entryTerms: { places, fee } }}>
      {({ entryTerms: terms }, change) => (
        <>
          <NumberField
            label={t('entries.fee')}
            minValue={0}
            maxValue={LIMITS.fee}
            formatOptions={{ minimumFractionDigits: 2, maximumFractionDigits: 2 }}
            value={terms.fee}
            onChange={(typed) => change({ entryTerms: { ...terms, fee: typed } })}
          />
          <Checkbox
            label={t('entries.limit')}
            hint={t('entries.limitHint')}
            isSelected={terms.places !== null}
            onChange={(isOn) =>
              change({ entryTerms: { ...terms, places: isOn ? Math.max(USUAL_PLACES, rows.length) : null } })
            }
          />
          {terms.places !== null && (
            <CountField
              label={t('entries.places')}
              range={[2, LIMITS.entrants]}
              value={terms.places}
              onChange={(typed) => change({ entryTerms: { ...terms, places: typed } })}
            />
          )}
        </>
      )}
    </UpdateDialog>
  );
}

/** No category has an empty name. */
const EVERYONE = '';

export function CategoryDialog(): ReactNode {
  const { t } = useTexts();
  const { category = null } = useCompetition().setup;
  const known = useRead('club.get', {}).data?.categories;
  if (!known) return null;
  const options = [
    { value: EVERYONE, label: t('entries.noCategory') },
    ...known.map((value) => ({ value, label: value })),
  ];
  return (
    <UpdateDialog title={t('entries.forCategory')} stored={{ category: known.find((one) => one === category) ?? null }}>
      {(draft, change) => (
        <Select
          label={t('entries.category')}
          hint={t(known.length > 0 ? 'entries.categoryHint' : 'entries.noCategories')}
          options={options}
          value={draft.category ?? EVERYONE}
          onChange={(chosen) => change({ category: chosen || null })}
        />
      )}
    </UpdateDialog>
  );
}

/** Only the boxes that are changed here are sent, so what someone else changes meanwhile stays. */
export function CompetitionsDialog({ row, list }: { row: EventEntry; list: EventEntries }): ReactNode {
  const { t } = useTexts();
  const { id } = useCompetition();
  const own = row.parts.map(({ competitionId }) => competitionId);
  const [chosen, setChosen] = useState(own);
  const [choose, onSuccess] = [useWrite('entries.choose'), useClose()];
  const [join, leave] = [chosen.filter((one) => !own.includes(one)), own.filter((one) => !chosen.includes(one))];
  const onSubmit = (): void => choose.mutate({ id, playerId: row.playerId ?? 0, join, leave }, { onSuccess });
  return (
    <Dialog title={row.name} submit={{ onSubmit, isDisabled: chosen.length === 0 }} write={choose}>
      {list.competitions
        .filter(({ isForPersons }) => isForPersons)
        .map((one) => {
          const part = row.parts.find(({ competitionId }) => competitionId === one.id);
          const hint = part?.drawn ? 'entries.isDrawn' : one.takesEntries && !one.awaitsDraw && 'entries.afterDraw';
          return (
            <Checkbox
              key={one.id}
              label={one.name}
              hint={hint ? t(hint) : undefined}
              isDisabled={part?.drawn || (!part && !one.takesEntries)}
              isSelected={chosen.includes(one.id)}
              onChange={(isOn) => setChosen(isOn ? [...chosen, one.id] : chosen.filter((other) => other !== one.id))}
            />
          );
        })}
    </Dialog>
  );
}

export function MoveDialog({ entry, last }: { entry: EntryView; last: number }): ReactNode {
  const { t } = useTexts();
  const close = useClose();
  const [position, setPosition] = useState(entry.position);
  const move = useCommand('entries.move');
  const onSubmit = (): void => move.mutate({ entrantId: entry.id, position }, { onSuccess: close });
  return (
    <Dialog title={entry.name} submit={{ onSubmit }} write={move}>
      <CountField label={t('entries.position')} range={[1, last]} value={position} onChange={setPosition} />
    </Dialog>
  );
}
