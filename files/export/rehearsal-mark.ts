import { phrase } from '../../core/text/phrase.ts';
import { inWords } from '../../core/text/translate.ts';
import type { ExportDocument, Part } from './document.ts';

/** Marks an export from a rehearsal in its title, and so in its file's name, and in the formats that show no title. */
export function markedAsRehearsal(document: ExportDocument): ExportDocument {
  const { title, language, parts } = document;
  const [header, yes] = [inWords(phrase('rehearsal:mark'), language), inWords(phrase('rehearsal:yes'), language)];
  // An edited report comes back with the mark that it was shown with.
  const marked = (text: string): string =>
    text.startsWith(`${header}:`) ? text : inWords(phrase('rehearsal:marked', { title: text }), language);
  const mark = ({ data, json, prose, events, ...part }: Part): Part => ({
    ...part,
    data:
      data &&
      (() => {
        const { columns, rows } = data();
        return { columns: [...columns, { header }], rows: rows.map((row) => [...row, yes]) };
      }),
    json: json && (() => json().map((record) => ({ ...record, rehearsal: true }))),
    prose: prose && (() => marked(prose())),
    // With the id of a real fixture, a calendar would replace that one.
    events: events && (() => events().map((one) => ({ ...one, id: `rehearsal-${one.id}`, title: marked(one.title) }))),
  });
  return { ...document, title: marked(title), parts: parts.map(mark) };
}
