import type { ReactNode } from 'react';
import type { ChangeQuestion, ConsequenceView } from '../../../core/club/competitions/changes/question.ts';
import { Button } from '../../ui/button.tsx';
import { Dialog } from '../../ui/dialog.tsx';
import { Soft } from '../../ui/layout.tsx';
import styles from './results/results.module.css';
import { useTexts } from './texts.ts';

function Item({ consequence }: { consequence: ConsequenceView }): ReactNode {
  const { t, say, sides } = useTexts();
  if (consequence.kind === 'draw') return <li>{say(consequence.stageName)}</li>;
  if (consequence.kind === 'late') {
    const { text, author, sender } = consequence.change;
    return (
      <li className={styles.late}>
        <b>{say(text)}</b>
        {author && author !== 'organiser' && <Soft>{t(`history.author.${author}`, { sender: sender ?? '' })}</Soft>}
      </li>
    );
  }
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
  answer(choice: 'agree' | 'keep-draws' | null): void;
}

/** Lists what a change would do beyond what was asked, by kind. */
export function ConsentDialog({ question: { consequences, canKeepDraws }, answer }: Props): ReactNode {
  const { t } = useTexts();
  const count = consequences.filter(({ kind }) => kind === 'result').length;
  const title = consequences.some(({ kind }) => kind === 'late') ? 'titleLate' : 'titleOthers';
  return (
    <Dialog
      wide
      title={count > 0 ? t('consent.title', { count }) : t(`consent.${title}`)}
      submit={{
        label: count > 0 ? t('consent.confirm', { count }) : t('consent.goAhead'),
        isDanger: true,
        onSubmit: () => answer('agree'),
      }}
      actions={canKeepDraws && <Button onPress={() => answer('keep-draws')}>{t('consent.keep')}</Button>}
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
