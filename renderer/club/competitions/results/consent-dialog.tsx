import type { ReactNode } from 'react';
import type { Consent } from '../../../../core/club/competitions/changes/carry-out.ts';
import type { ChangeQuestion, ConsequenceView } from '../../../../core/club/competitions/changes/question.ts';
import { Button } from '../../../ui/button.tsx';
import { Dialog } from '../../../ui/dialog.tsx';
import { Soft } from '../../../ui/layout.tsx';
import { useTexts } from '../texts.ts';
import styles from './results.module.css';

function Item({ consequence }: { consequence: ConsequenceView }): ReactNode {
  const { t, say, sides } = useTexts();
  if (consequence.kind === 'draw') return <li>{say(consequence.stageName)}</li>;
  const { kind, fixture, becomes } = consequence;
  return (
    <li>
      <Soft>{say(fixture.title)}</Soft>
      <span>
        {t('fixture.pairing', sides(fixture))}
        {becomes && <Soft> {t('consent.becomes', sides(becomes))}</Soft>}
      </span>
      <b>
        {kind === 'result'
          ? fixture.scoreText && say(fixture.scoreText)
          : t('matchDay.table', { number: fixture.table ?? '' })}
      </b>
    </li>
  );
}

/** Beyond this many of a kind, the heading's count says enough. */
const MOST_LISTED = 100;

interface Props {
  question: ChangeQuestion;
  answer(consent: Pick<Consent, 'confirm' | 'keepDraws'> | null): void;
}

/** Lists what a change would do beyond what was asked, by kind. */
export function ConsentDialog({ question: { consequences, wouldUndo, canKeepDraws }, answer }: Props): ReactNode {
  const { t } = useTexts();
  const count = wouldUndo.length;
  return (
    <Dialog
      wide
      title={count > 0 ? t('consent.title', { count }) : t('consent.titleOthers')}
      onClose={() => answer(null)}
      submit={{
        label: count > 0 ? t('consent.confirm', { count }) : t('consent.goAhead'),
        isDanger: true,
        onSubmit: () => answer({ confirm: true }),
      }}
      actions={canKeepDraws && <Button onPress={() => answer({ keepDraws: true })}>{t('consent.keep')}</Button>}
    >
      {[...Map.groupBy(consequences, ({ kind }) => kind)].map(([kind, items]) => (
        <section key={kind}>
          <h3>{t(`consent.${kind}`, { count: items.length })}</h3>
          <ul className={styles.undone}>
            {items.slice(0, MOST_LISTED).map((consequence) => (
              <Item key={consequence.key} consequence={consequence} />
            ))}
          </ul>
          {items.length > MOST_LISTED && <Soft>{t('places.andMore', { count: items.length - MOST_LISTED })}</Soft>}
        </section>
      ))}
      {canKeepDraws && <Soft>{t('consent.keepText')}</Soft>}
    </Dialog>
  );
}
