import { type ReactNode, useDeferredValue, useMemo } from 'react';
import { nearNames } from '../../../../core/club/people/near-names.ts';
import { nameKey, type Player } from '../../../../core/club/people/player.ts';
import { readNames } from '../../../../core/files/name-list.ts';
import { Button } from '../../../ui/button.tsx';
import { Notice } from '../../../ui/notice.tsx';
import { useTexts } from '../texts.ts';

interface Props {
  text: string;
  club: readonly Player[];
  onChange(names: readonly string[]): void;
}

/** A new name that resembles a member who is not listed. */
function firstSlip(names: readonly string[], club: readonly Player[]): { typed: string; known: string } | undefined {
  const listed = new Set(names.map(nameKey));
  const members = new Set(club.map(({ name }) => nameKey(name)));
  const fresh = new Set(names.filter((name) => !members.has(nameKey(name))));
  if (fresh.size === 0) return undefined;
  const absent = club.map(({ name }) => name).filter((name) => !listed.has(nameKey(name)));
  const pair = nearNames([...absent, ...fresh]).find(({ first, second }) => !fresh.has(first) && fresh.has(second));
  return pair && { typed: pair.second, known: pair.first };
}

/** Warns of a likely typo in a name, which would create a second player and split their record. */
export function NearNameNotice({ text, club, onChange }: Props): ReactNode {
  const { t } = useTexts();
  const settled = useDeferredValue(text);
  const slip = useMemo(() => firstSlip(readNames(settled), club), [settled, club]);
  if (!slip) return null;
  const mend = (): void => onChange(readNames(text).map((name) => (name === slip.typed ? slip.known : name)));
  return (
    <Notice
      tone="warning"
      actions={
        <Button size="small" onPress={mend}>
          {t('roster.useKnown')}
        </Button>
      }
    >
      {t('roster.near', slip)}
    </Notice>
  );
}
