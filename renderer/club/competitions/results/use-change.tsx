import { type UseMutationResult, useMutation } from '@tanstack/react-query';
import type { CallName, InputOf, OutputOf } from '../../../../core/api/contract.ts';
import type { Consent } from '../../../../core/club/competitions/changes/carry-out.ts';
import type { ChangeQuestion } from '../../../../core/club/competitions/changes/question.ts';
import { useWrite } from '../../../api/hooks.ts';
import { askWith } from '../../../ui/dialogs.tsx';
import { ConsentDialog } from './consent-dialog.tsx';

type ChangeName = { [Name in CallName]: ChangeQuestion extends OutputOf<Name> ? Name : never }[CallName];

const isQuestion = (answer: object | null): answer is ChangeQuestion => answer !== null && 'consequences' in answer;

/** A write that asks first if it has consequences, and again if more have come up meanwhile. It answers whether the change was made. */
export function useChange<Name extends ChangeName>(name: Name): UseMutationResult<boolean, Error, InputOf<Name>> {
  const write = useWrite(name);
  const send = async (input: InputOf<Name>, consent: Consent): Promise<boolean> => {
    const outcome: object | null = await write.mutateAsync({ confirm: false, ...input, ...consent });
    if (!isQuestion(outcome)) return true;
    const answer = await askWith<Consent>((close) => <ConsentDialog question={outcome} answer={close} />);
    return answer !== null && send(input, { ...answer, seen: outcome.consequences.map(({ key }) => key) });
  };
  return useMutation({ mutationFn: (input: InputOf<Name>) => send(input, {}) });
}
