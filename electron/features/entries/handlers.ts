import type { entryCalls } from '../../../core/api/entries.ts';
import type { Handlers } from '../../context.ts';
import { chooseCompetitions, enterPeople, previewEntries } from './enter.ts';
import { entriesView } from './list.ts';

export const entryHandlers: Handlers<typeof entryCalls> = {
  'entries.list': ({ id }, { db }) => entriesView(db, id),
  'entries.preview': (request, { db }) => previewEntries(db, request),
  'entries.enter': (request, context) => enterPeople(context, request),
  'entries.choose': (request, context) => chooseCompetitions(context, request),
  'entries.readFile': async ({ file }) =>
    (await import('../../../files/import/read/form-text.ts')).formText(file.bytes),
};
