import { type UseMutationResult, useMutation } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import type { CallName, InputOf, OutputOf } from '../../../core/api/contract.ts';
import type { ChangeOutcome } from '../../../core/tournament/views/types.ts';
import { useWrite } from '../../api/hooks.ts';
import { Button } from '../../ui/button.tsx';
import { Dialog } from '../../ui/dialog.tsx';
import { Soft } from '../../ui/layout.tsx';
import { openDialog } from '../dialogs.tsx';
import { useTexts } from '../texts.ts';
import styles from './results.module.css';

type Warning = Extract<ChangeOutcome, { applied: false }>;
type Consent = { confirm: true } | { keepDraws: true };
type ChangeName = { [Name in CallName]: OutputOf<Name> extends ChangeOutcome ? Name : never }[CallName];

function ConsentDialog({ warning, answer }: { warning: Warning; answer(consent: Consent | null): void }): ReactNode {
  const { t, say, sides } = useTexts();
  const count = warning.wouldUndo.length;
  return (
    <Dialog
      wide
      title={t('consent.title', { count })}
      onClose={() => answer(null)}
      submit={{ label: t('consent.confirm', { count }), isDanger: true, onSubmit: () => answer({ confirm: true }) }}
      actions={warning.canKeepDraws && <Button onPress={() => answer({ keepDraws: true })}>{t('consent.keep')}</Button>}
    >
      <p>{t('consent.text', { count })}</p>
      <ul className={styles.undone}>
        {warning.wouldUndo.map((fixture) => (
          <li key={fixture.id}>
            <Soft>{say(fixture.title)}</Soft>
            <span>{t('fixture.pairing', sides(fixture))}</span>
            <b>{fixture.scoreText && say(fixture.scoreText)}</b>
          </li>
        ))}
      </ul>
      {warning.canKeepDraws && <Soft>{t('consent.keepText')}</Soft>}
    </Dialog>
  );
}

function askConsent(warning: Warning): Promise<Consent | null> {
  return new Promise((resolve) => {
    openDialog((close) => {
      const answer = (consent: Consent | null): void => {
        close();
        resolve(consent);
      };
      return <ConsentDialog warning={warning} answer={answer} />;
    });
  });
}

/** A write that asks first if it would take back later results. It answers whether the change was made. */
export function useChange<Name extends ChangeName>(name: Name): UseMutationResult<boolean, Error, InputOf<Name>> {
  const write = useWrite(name);
  const send = (input: InputOf<Name>): Promise<ChangeOutcome> => write.mutateAsync(input);
  return useMutation({
    mutationFn: async (input: InputOf<Name>) => {
      const outcome = await send(input);
      if (outcome.applied) return true;
      const consent = await askConsent(outcome);
      return consent !== null && (await send({ ...input, ...consent })).applied;
    },
  });
}
