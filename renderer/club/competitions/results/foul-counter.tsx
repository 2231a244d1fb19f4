import { Plus, X } from 'lucide-react';
import type { ReactNode } from 'react';
import type { StoredFoul } from '../../../../core/club/competitions/score.ts';
import { phrase } from '../../../../core/text/phrase.ts';
import { type BySide, FOUL_KINDS, SIDES, type Side } from '../../../../core/vocabulary.ts';
import { Button } from '../../../ui/button.tsx';
import { Stack } from '../../../ui/layout.tsx';
import { Menu } from '../../../ui/menu.tsx';
import { useTexts } from '../texts.ts';
import styles from './results.module.css';

interface Props {
  names: BySide<string>;
  fouls: readonly StoredFoul[];
  onChange(fouls: StoredFoul[]): void;
}

function SideFouls({ side, names, fouls, onChange }: Props & { side: Side }): ReactNode {
  const { t, say } = useTexts();
  const kinds = FOUL_KINDS.map((kind) => {
    const isOfKind = (foul: StoredFoul): boolean => foul.side === side && foul.kind === kind;
    return {
      label: say(phrase(`report:foulNames.${kind}`)),
      count: fouls.filter(isOfKind).length,
      add: () => onChange([...fouls, { side, kind }]),
      remove: () => onChange(fouls.toSpliced(fouls.findLastIndex(isOfKind), 1)),
    };
  });
  const label = t('result.addFoulBy', { name: names[side] });
  return (
    <Stack gap={1}>
      <Menu
        label={label}
        items={kinds.map((kind) => ({ label: kind.label, onAction: kind.add }))}
        trigger={
          <Button size="small" variant="quiet" icon={Plus} aria-label={label}>
            {t('result.addFoul')}
          </Button>
        }
      />
      {kinds
        .filter(({ count }) => count > 0)
        .map(({ label: kind, count, remove }) => (
          <Button
            key={kind}
            size="small"
            icon={X}
            aria-label={t('result.removeFoul', { count, kind })}
            onPress={remove}
          >
            {count} × {kind}
          </Button>
        ))}
    </Stack>
  );
}

/** Each side's fouls by kind. Those from a match on screen keep their time and place. */
export function FoulCounter(props: Props): ReactNode {
  return (
    <div className={styles.fouls}>
      {SIDES.map((side) => (
        <SideFouls key={side} side={side} {...props} />
      ))}
    </div>
  );
}
