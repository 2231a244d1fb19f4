import { type UseMutationResult, useMutation } from '@tanstack/react-query';
import { use } from 'react';
import type { CallName, InputOf, OutputOf } from '../../../core/api/contract.ts';
import type { CommandKind, FieldsOf, Sender, SentCommand } from '../../../core/club/competitions/changes/command.ts';
import type { ChangeQuestion } from '../../../core/club/competitions/changes/question.ts';
import { FIXTURE_IDS_PER_COMPETITION } from '../../../core/club/competitions/competition.ts';
import { useWrite } from '../../api/hooks.ts';
import { CalledOff } from '../../locales/language.ts';
import { askWith } from '../../ui/dialogs.tsx';
import { ConsentDialog } from './consent-dialog.tsx';
import { SeenContext } from './seen.tsx';

type ChangeName = { [Name in CallName]: ChangeQuestion extends OutputOf<Name> ? Name : never }[CallName];

const isQuestion = (answer: object): answer is ChangeQuestion => 'consequences' in answer;

/** A write that puts its questions to the user, and goes on with the answers. It fails with `CalledOff` if one is declined. */
export function useChange<Name extends ChangeName>(name: Name): UseMutationResult<void, Error, InputOf<Name>> {
  const write = useWrite(name);
  const send = async (input: InputOf<Name>): Promise<void> => {
    const outcome: object = await write.mutateAsync(input);
    if (!isQuestion(outcome)) return;
    const answer = await askWith<'agree' | 'keep-draws'>((close) => (
      <ConsentDialog question={outcome} answer={close} />
    ));
    if (answer === null) throw new CalledOff();
    const agreed = [input.agreed ?? [], outcome.consequences.map(({ key }) => key)].flat();
    return send({ ...input, ...(answer === 'agree' ? { agreed, keepDraws: false } : { keepDraws: true }) });
  };
  return useMutation({ mutationFn: send });
}

/** Sends a command to another competition of the event. One that names a fixture goes to that fixture's by itself. */
interface Addressed {
  readonly competitionId?: number;
  readonly fixtureId?: number;
}

/** A command to the competition whose page is open, which names what the user has seen of it. */
export function useCommand<Kind extends CommandKind>(
  kind: Kind,
): UseMutationResult<void, Error, FieldsOf<Kind> & Sender & Addressed> {
  const [seen, change] = [use(SeenContext), useChange('competitions.change')];
  return useMutation({
    mutationFn: async ({ saw, agreed, competitionId = seen.id, ...fields }) => {
      const id = Math.floor((fields.fixtureId ?? 0) / FIXTURE_IDS_PER_COMPETITION) || competitionId;
      await change.mutateAsync({
        id,
        saw: saw === undefined ? seen.version(id) : saw,
        agreed,
        command: { kind, ...fields } as SentCommand,
      });
      seen.catchUp();
    },
  });
}
