import { type ReactNode, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { categoriesOn } from '../../../core/club/people/ages.ts';
import { isGuestWith } from '../../../core/club/people/membership.ts';
import { type Player, tidyName } from '../../../core/club/people/player.ts';
import { isBirthYear } from '../../../core/club/people/private-details.ts';
import { dayIn } from '../../../core/time-zone.ts';
import { useRead, useWrite } from '../../api/hooks.ts';
import { Checkbox } from '../../ui/choice.tsx';
import { Dialog } from '../../ui/dialog.tsx';
import { useClose } from '../../ui/dialogs.tsx';
import { TextField } from '../../ui/field.tsx';
import { KitPicker } from '../../ui/kit-picker.tsx';
import { Grid, Row } from '../../ui/layout.tsx';
import { Select } from '../../ui/select.tsx';

const NONE = 0;

/** Edits a player. If `player` has only a name, it adds a namesake, who needs a club to be told apart. */
export function EditPlayerDialog({ player }: { player: Partial<Player> }): ReactNode {
  const { t } = useTranslation(['players', 'common']);
  const close = useClose();
  const { id, ownName = '', kit, club, ranking, categories = [], guest } = player;
  const [fields, setFields] = useState({
    name: ownName,
    kit,
    club: club ?? '',
    ranking: String(ranking ?? ''),
    categories,
    guest,
  });
  const change = (changed: Partial<typeof fields>): void => setFields({ ...fields, ...changed });
  const {
    name: ourClub = '',
    categories: known = [],
    ageLimits = [],
    timeZone = 'UTC',
  } = useRead('club.get', {}).data ?? {};
  const stored = useRead('players.privateDetails', {}).data?.[id ?? NONE];
  // Only what is typed here is sent, so a save before these have loaded loses nothing.
  const [typed, setTyped] = useState<{ passNumber?: string; birthYear?: string }>({});
  const { passNumber = stored?.passNumber ?? '', birthYear = String(stored?.birthYear ?? '') } = typed;
  const year = isBirthYear(Number(birthYear)) ? Number(birthYear) : null;
  const held = categoriesOn(dayIn(timeZone, Date.now()), fields.categories, year, ageLimits);
  const isByAge = (name: string): boolean => year !== null && ageLimits.some(({ category }) => category === name);
  const setClub = (text: string): void => {
    const before = id ? { club: club ?? null, guest: guest ?? false, computer: null } : undefined;
    change({ club: text, guest: isGuestWith(tidyName(text) || null, before, ourClub) });
  };
  const competitions = useRead('players.record', id ? { id } : null).data?.competitions ?? [];
  const finished = competitions.filter(({ place }) => place !== null);
  const [correctsIn, setCorrectsIn] = useState(NONE);
  const save = useWrite(id ? 'players.update' : 'players.add');
  const onSubmit = (): void =>
    save.mutate({ ...fields, ...typed, ...(id && { id, correctsIn: correctsIn || undefined }) }, { onSuccess: close });
  const setCategory = (name: string, belongs: boolean): void =>
    change({ categories: known.filter((one) => (one === name ? belongs : fields.categories.includes(one))) });
  return (
    <Dialog title={t(id ? 'edit' : 'namesake')} write={save} submit={{ onSubmit }}>
      <TextField
        autoFocus={Boolean(id)}
        label={t('common:name')}
        value={fields.name}
        onChange={(name) => change({ name })}
      />
      {fields.kit && <KitPicker value={fields.kit} onChange={(chosen) => change({ kit: chosen })} />}
      {!player.computer && (
        <>
          <Grid column={10}>
            <TextField autoFocus={!id} label={t('club')} value={fields.club} onChange={setClub} />
            <TextField label={t('ranking')} value={fields.ranking} onChange={(text) => change({ ranking: text })} />
          </Grid>
          <Grid column={10}>
            <TextField
              label={t('passNumber')}
              hint={t('neverPublic')}
              value={passNumber}
              onChange={(text) => setTyped({ ...typed, passNumber: text })}
            />
            <TextField
              label={t('birthYear')}
              hint={t('neverPublic')}
              inputMode="numeric"
              value={birthYear}
              onChange={(text) => setTyped({ ...typed, birthYear: text })}
            />
          </Grid>
          {known.length > 0 && (
            <Row gap={4}>
              {known.map((name) => (
                <Checkbox
                  key={name}
                  label={name}
                  hint={isByAge(name) ? t('byAge') : undefined}
                  isDisabled={isByAge(name)}
                  isSelected={held.includes(name)}
                  onChange={(belongs) => setCategory(name, belongs)}
                />
              ))}
            </Row>
          )}
          <Checkbox
            label={t('guest')}
            hint={t('guestHint')}
            isSelected={fields.guest ?? false}
            onChange={(is) => change({ guest: is })}
          />
          {finished.length > 0 && (
            <Select
              label={t('correctsIn')}
              hint={t('correctsInHint')}
              options={[
                { value: NONE, label: t('correctsNone') },
                ...finished.map((one) => ({ value: one.id, label: one.name })),
              ]}
              value={correctsIn}
              onChange={setCorrectsIn}
            />
          )}
        </>
      )}
    </Dialog>
  );
}
