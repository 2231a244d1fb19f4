import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { PARTY_SIZE } from '../../../core/game/party/game.ts';
import { Dialog } from '../../ui/dialog.tsx';
import { useClose } from '../../ui/dialogs.tsx';
import { SeatCodes } from '../play/controllers/seat-codes.tsx';
import { useParty } from './party.ts';
import { PeopleEditor, useNameEntry } from './people-editor.tsx';
import { phonesOf } from './phones.ts';

/** Joining and leaving between two turns. */
export function PeopleDialog(): ReactNode {
  const { t } = useTranslation(['party', 'common']);
  const party = useParty();
  const entry = useNameEntry();
  const close = useClose();
  return (
    <Dialog
      wide
      title={t('people.title')}
      cancel={t('common:close')}
      submit={{ label: t('lobby.goOn'), onSubmit: () => entry.add(entry.typed) && close() }}
    >
      <PeopleEditor entry={entry} fewest={PARTY_SIZE.left} />
      <SeatCodes matchKey={party.key} seats={phonesOf(party)} />
    </Dialog>
  );
}
