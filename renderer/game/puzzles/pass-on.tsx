import { Send } from 'lucide-react';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import type { LoggedKick } from '../../../core/game/match/kick-log.ts';
import { resultOfKick } from '../../../core/game/puzzles/challenge/challenge.ts';
import { codeOf } from '../../../core/game/puzzles/challenge/code.ts';
import type { RuleSetId } from '../../../core/game/rules/rule-sets.ts';
import { Button } from '../../ui/button.tsx';
import { Dialog } from '../../ui/dialog.tsx';
import { openDialog } from '../../ui/dialogs.tsx';
import { Soft } from '../../ui/layout.tsx';
import { CopyLine } from './copy-line.tsx';
import styles from './puzzles.module.css';
import { useResultWords } from './result-words.ts';

export interface OwnKick {
  readonly kick: LoggedKick;
  readonly ruleSet: RuleSetId;
}

function PassOnDialog({ kick, ruleSet }: OwnKick): ReactNode {
  const { t } = useTranslation('puzzles');
  const [code, { done }] = [codeOf(kick, ruleSet), useResultWords(resultOfKick(kick))];
  return (
    <Dialog title={t('shot.name')}>
      <p className={styles.code}>{code}</p>
      <CopyLine text={t('pass.message', { done, code })} />
      <Soft>{t('pass.note')}</Soft>
    </Dialog>
  );
}

export const passOn = (own: OwnKick): void => openDialog(<PassOnDialog {...own} />);

/** Nothing shows until there is a kick. */
export function PassOnButton({ own }: { own: OwnKick | null }): ReactNode {
  const { t } = useTranslation('puzzles');
  if (!own) return null;
  return (
    <Button icon={Send} onPress={() => passOn(own)}>
      {t('pass.last')}
    </Button>
  );
}
