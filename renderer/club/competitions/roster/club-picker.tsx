import { Bot } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { ListBox, ListBoxItem, ListLayout, Virtualizer } from 'react-aria-components';
import { nameKey, type Player } from '../../../../core/club/people/player.ts';
import { LEVELS, type Level } from '../../../../core/vocabulary.ts';
import { useWrite } from '../../../api/hooks.ts';
import { Button } from '../../../ui/button.tsx';
import { SearchField } from '../../../ui/field.tsx';
import { PlayerName } from '../../../ui/kit.tsx';
import { Row, Stack } from '../../../ui/layout.tsx';
import { Menu } from '../../../ui/menu.tsx';
import { Badge } from '../../../ui/notice.tsx';
import { toastError } from '../../../ui/toast.tsx';
import { useTexts } from '../texts.ts';
import styles from './roster.module.css';
import { freeName } from './typed-roster.ts';

interface Props {
  /** The whole club. */
  club: readonly Player[];
  /** Those of them who can be ticked. */
  offered: readonly Player[];
  names: readonly string[];
  onChange(names: readonly string[]): void;
}

/** Ticks the club's players into the list of names, and out of it. */
export function ClubPicker({ offered, names, onChange }: Omit<Props, 'club'>): ReactNode {
  const { t } = useTexts();
  const [search, setSearch] = useState('');
  const listed = new Set(names.map(nameKey));
  const shown = offered
    .map((player) => ({ ...player, id: nameKey(player.name) }))
    .filter(({ id }) => id.includes(nameKey(search)));
  const tick = (ticked: 'all' | ReadonlySet<unknown>): void => {
    const wanted = (id: string): boolean => ticked === 'all' || ticked.has(id);
    const dropped = new Set(shown.map(({ id }) => id).filter((id) => !wanted(id)));
    const added = shown.filter(({ id }) => wanted(id) && !listed.has(id));
    onChange([...names.filter((name) => !dropped.has(nameKey(name))), ...added.map(({ name }) => name)]);
  };
  return (
    <Stack gap={2}>
      <div className={styles.search}>
        <SearchField label={t('roster.searchClub')} value={search} onChange={setSearch} />
        <Button onPress={() => tick('all')}>{t('roster.tickAll')}</Button>
      </div>
      <Virtualizer layout={ListLayout} layoutOptions={{ estimatedRowHeight: 32 }}>
        <ListBox
          aria-label={t('roster.club')}
          selectionMode="multiple"
          escapeKeyBehavior="none"
          items={shown}
          selectedKeys={listed}
          onSelectionChange={tick}
          renderEmptyState={() => <p className={styles.member}>{t('common:noMatches')}</p>}
          className={styles.club}
        >
          {({ name, kit, computer }) => (
            <ListBoxItem textValue={name} className={styles.member}>
              <span aria-hidden className={styles.tick} />
              <PlayerName name={name} kit={kit} />
              {computer && <Badge>{t('common:computer')}</Badge>}
            </ListBoxItem>
          )}
        </ListBox>
      </Virtualizer>
    </Stack>
  );
}

/** Lists one of the club's computer players, or a new one when all of that level are in already. */
export function AddComputer({ club, offered, names, onChange }: Props): ReactNode {
  const { t } = useTexts();
  const addPlayer = useWrite('players.add');
  const add = async (level: Level): Promise<void> => {
    const listed = new Set(names.map(nameKey));
    const spare = offered.find(({ computer, name }) => computer === level && !listed.has(nameKey(name)));
    const name = freeName(`${t('common:computer')} ${t(`common:levels.${level}`)}`, club);
    const player = spare ?? (await addPlayer.mutateAsync({ name, computer: level }));
    onChange([...names, player.name]);
  };
  const items = LEVELS.map((level) => ({
    label: t(`common:levels.${level}`),
    onAction: () => void add(level).catch(toastError),
  }));
  const trigger = (
    <Button size="small" icon={Bot}>
      {t('roster.addComputer')}
    </Button>
  );
  return (
    <Row>
      <Menu label={t('roster.addComputer')} items={items} trigger={trigger} />
    </Row>
  );
}
