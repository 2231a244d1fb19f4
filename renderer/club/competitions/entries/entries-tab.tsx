import { CheckCheck, ClipboardList, Coins, Shuffle, Tag, UserPlus, Users } from 'lucide-react';
import type { ComponentType, ReactNode } from 'react';
import type { EventEntriesView } from '../../../../core/api/entries.ts';
import { hasEntryList } from '../../../../core/club/competitions/setup.ts';
import type { EntryListView } from '../../../../core/club/competitions/views/entry-list.ts';
import { useRead, useWrite } from '../../../api/hooks.ts';
import { useFormat } from '../../../locales/format.ts';
import { Button } from '../../../ui/button.tsx';
import { openDialog } from '../../../ui/dialogs.tsx';
import { Row, Stats } from '../../../ui/layout.tsx';
import { EmptyState } from '../../../ui/notice.tsx';
import { Loaded } from '../../../ui/progress.tsx';
import { toastError } from '../../../ui/toast.tsx';
import { useCompetition } from '../competition-context.ts';
import { useTexts } from '../texts.ts';
import { useCommand } from '../use-change.tsx';
import { AddPeopleDialog, AddTeamsDialog } from './add-entries-dialog.tsx';
import { CheckIn } from './check-in.tsx';
import { DrawDialog } from './draw-dialog.tsx';
import { CategoryDialog, TermsDialog } from './entry-dialogs.tsx';

interface Lists {
  /** The competition's own, which its draw takes. */
  list: EntryListView;
  whole: EventEntriesView;
}

function Totals({ list: { rows, places }, whole }: Lists): ReactNode {
  const { t } = useTexts();
  const format = useFormat();
  const { fees, competitions } = whole;
  const [isEvent, hasFees] = [competitions.length > 1, competitions.some(({ fee }) => fee > 0)];
  const waiting = rows.filter((row) => row.waiting).length;
  const entered = format.number(rows.filter(({ hasPlace }) => hasPlace).length);
  const own = {
    label: t(isEvent ? 'entries.inThis' : rows.some(({ drawn }) => drawn) ? 'entries.drawn' : 'entries.entered'),
    value: places === null ? entered : `${entered} / ${format.number(places)}`,
  };
  const items = [
    own,
    waiting > 0 && { label: t('entries.waiting'), value: format.number(waiting) },
    isEvent && { label: t('entries.inEvent'), value: format.number(whole.rows.length) },
    { label: t('entries.present'), value: format.number(whole.rows.filter(({ present }) => present).length) },
    (hasFees || fees.received > 0) && { label: t('entries.received'), value: format.amount(fees.received) },
    hasFees && { label: t('entries.owed'), value: format.amount(fees.owed) },
    fees.spare > 0 && { label: t('entries.spare'), value: format.amount(fees.spare) },
  ];
  return <Stats items={items.filter((item) => item !== false)} />;
}

/** It shows for as long as someone of the competition's category is not in it. */
function EnterCategory({ whole: { ofCategory } }: Pick<Lists, 'whole'>): ReactNode {
  const { t } = useTexts();
  const { id, setup } = useCompetition();
  const enter = useWrite('entries.enter');
  if (!setup.category || ofCategory.length === 0) return null;
  const entries = ofCategory.map((person) => ({ person, competitions: [id] }));
  return (
    <Button
      icon={Users}
      isPending={enter.isPending}
      onPress={() => enter.mutate({ id, entries }, { onError: toastError })}
    >
      {t('entries.enterCategory', { number: ofCategory.length, category: setup.category })}
    </Button>
  );
}

function EntryList({ list, whole }: Lists): ReactNode {
  const { t } = useTexts();
  const { status, setup } = useCompetition();
  const mark = useCommand('entries.mark');
  const hasCategories = Boolean(useRead('club.get', {}).data?.categories.length);
  const opening = (Editor: ComponentType<{ list: EntryListView }>) => (): void => openDialog(<Editor list={list} />);
  const entrantIds = list.rows.filter(({ present, waiting }) => !present && !waiting).map((row) => row.id);
  const isForPersons = setup.playedBy.kind === 'person';
  const terms = (
    <>
      {hasEntryList(setup) && (
        <Button icon={Coins} onPress={opening(TermsDialog)}>
          {t('entries.terms')}
        </Button>
      )}
      {(hasCategories || whole.competitions.length > 1) && (
        <Button icon={Tag} onPress={opening(CategoryDialog)}>
          {setup.category ? t('entries.isFor', { category: setup.category }) : t('entries.forCategory')}
        </Button>
      )}
    </>
  );
  const mayAdd = status === 'entries' || (isForPersons && whole.competitions.some(({ awaitsDraw }) => awaitsDraw));
  const add = mayAdd && (
    <>
      <Button
        variant={status === 'entries' && list.toDraw < 2 ? 'primary' : 'secondary'}
        icon={UserPlus}
        onPress={() => openDialog(isForPersons ? <AddPeopleDialog list={whole} /> : <AddTeamsDialog />)}
      >
        {t('entries.add')}
      </Button>
      <EnterCategory whole={whole} />
    </>
  );
  if (whole.rows.length === 0) {
    return (
      <EmptyState
        icon={ClipboardList}
        title={t('entries.none')}
        text={t(whole.competitions.length > 1 ? 'entries.noneInEvent' : 'entries.noneText')}
      >
        {add}
        {terms}
      </EmptyState>
    );
  }
  return (
    <>
      <Row gap={4} justify="space-between">
        <Totals list={list} whole={whole} />
        <Row>
          {add}
          {terms}
          {status === 'entries' && (
            <>
              <Button
                icon={CheckCheck}
                isDisabled={entrantIds.length === 0}
                onPress={() => mark.mutate({ entrantIds, present: true }, { onError: toastError })}
              >
                {t('entries.allPresent')}
              </Button>
              <Button
                variant={list.toDraw < 2 ? 'secondary' : 'primary'}
                icon={Shuffle}
                isDisabled={list.toDraw < 2}
                onPress={opening(DrawDialog)}
              >
                {list.toDraw < 2 ? t('entries.draw') : t('entries.drawTitle', { count: list.toDraw })}
              </Button>
            </>
          )}
        </Row>
      </Row>
      <CheckIn list={whole} />
    </>
  );
}

export function EntriesTab(): ReactNode {
  const { id } = useCompetition();
  const [own, ofEvent] = [useRead('competitions.entries', { id }), useRead('entries.list', { id })];
  return (
    <Loaded query={own}>
      {(list) => <Loaded query={ofEvent}>{(whole) => <EntryList list={list} whole={whole} />}</Loaded>}
    </Loaded>
  );
}
