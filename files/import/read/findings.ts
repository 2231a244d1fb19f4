import type {
  Answers,
  ColumnQuestion,
  Doubt,
  EitherOr,
  NameFate,
  OddName,
  Question,
} from '../../../core/files/questions.ts';
import { type Remark, type Remarks, ROW_KINDS, type RowAccounts, type RowKind } from '../../../core/files/reading.ts';
import { Refusal } from '../../../core/refusal.ts';
import { joined, listed, phrase, type TextValues } from '../../../core/text/phrase.ts';
import { filledCells, type Grid, isBlank } from './grid.ts';
import { CellFault, excerpt, type Place, type RemarkKey, remarkAt } from './remarks.ts';

const MOST_REMARKS = 100;
const MOST_ROWS_LISTED = 1_000;
const LONGEST_ROW_TEXT = 120;
const MOST_VALUES_QUOTED = 6;

/** Lists only the first remarks, and counts the rest. */
class RemarkList implements Remarks {
  readonly listed: Remark[] = [];
  count = 0;

  add(worded: () => Remark): void {
    if (this.count++ < MOST_REMARKS) this.listed.push(worded());
  }
}

interface Entry {
  kind: RowKind;
  reason?: readonly [RemarkKey, TextValues | undefined];
}

/** What reading a file has found: its problems, its notices, and what became of each row. */
export class Findings {
  readonly problems = new RemarkList();
  readonly notices = new RemarkList();
  readonly questions = new Set<Question>();
  readonly columnQuestions: ColumnQuestion[] = [];
  readonly oddNames: OddName[] = [];
  readonly answers: Answers;
  readonly asksAboutResults: boolean;
  readonly #worksheets = new Map<Place['worksheet'], { grid: Grid; entries: (Entry | undefined)[] }>();

  /** `asksAboutResults` is false when only the file's players are wanted. */
  constructor(answers: Answers = {}, asksAboutResults = true) {
    this.answers = answers;
    this.asksAboutResults = asksAboutResults;
  }

  /** Starts to record what becomes of each row of the grid. */
  open(grid: Grid, worksheet: Place['worksheet']): void {
    this.#worksheets.set(worksheet, { grid, entries: new Array(grid.rows.length) });
  }

  /** Records what became of a row. A problem is never overwritten. */
  account(place: Place, kind: RowKind, key?: RemarkKey, values?: TextValues): void {
    const entries = this.#worksheets.get(place.worksheet)?.entries;
    const entry = entries?.[place.row - 1];
    if (entries && entry?.kind !== 'problem')
      entries[place.row - 1] = { kind, reason: key ? [key, values] : entry?.reason };
  }

  /** Without a place, it is about the file as a whole. */
  problem(place: Place | null, key: RemarkKey, values?: TextValues): void {
    this.problems.add(() => remarkAt(place, key, values));
    if (place) this.account(place, 'problem', key, values);
  }

  /** Also marks the row as left out, unless it has been read as something. */
  notice(place: Place | null, key: RemarkKey, values?: TextValues): void {
    this.notices.add(() => remarkAt(place, key, values));
    const entry = place && this.#worksheets.get(place.worksheet)?.entries[place.row - 1];
    if (place) this.account(place, entry?.kind ?? 'notice', key, values);
  }

  /** Returns the user's answer. Without one, it records the question as a problem. */
  ask<Name extends EitherOr & RemarkKey>(place: Place | null, question: Name, values?: TextValues): Answers[Name] {
    if (!this.asksAboutResults) return undefined;
    this.questions.add(question);
    if (!this.answers[question]) this.problem(place, question, values);
    return this.answers[question];
  }

  /** A problem until the user accepts that reading, and then a notice. */
  doubt(place: Place | null, key: RemarkKey & (Doubt | `${Doubt}/${string}`), values?: TextValues): void {
    const doubt = key.replace(/\/.*/, '') as Doubt;
    if (!this.asksAboutResults && (doubt === 'open-walkovers' || doubt === 'no-game-points')) return;
    this.questions.add(doubt);
    if (this.answers.accept?.includes(doubt)) this.notice(place, key, values);
    else {
      this.problems.add(() => remarkAt(place, 'doubt', { cause: phrase(`imports:remarks.${key}`, values) }, doubt));
      if (place) this.account(place, 'problem', key, values);
    }
  }

  /** `open` has the values that the user has not answered for. They are a problem until that reading is accepted. */
  askAboutColumn(question: ColumnQuestion, open: readonly { readonly value: string }[]): void {
    const { doubt, column } = question;
    this.questions.add(doubt);
    this.columnQuestions.push(question);
    if (open.length === 0) return;
    const quoted = open
      .slice(0, MOST_VALUES_QUOTED)
      .map(({ value }) => (value ? phrase('imports:quoted', { text: excerpt(value) }) : phrase('imports:emptyCell')));
    const more = open.length > quoted.length ? [phrase('imports:others', { count: open.length - quoted.length })] : [];
    const where = column ? phrase('imports:inColumn', { column: excerpt(column) }) : phrase('imports:inHeadings');
    const value = (open.find((one) => one.value) ?? open[0])?.value ?? '';
    const values = { where, values: listed([...quoted, ...more]), example: column ? `${column}=${value}` : value };
    if (this.answers.accept?.includes(doubt)) this.notice(null, `${doubt}/accepted`, values);
    else this.problem(null, doubt, values);
  }

  /** A problem until the name has a fate. */
  askAboutName(odd: OddName, fate: NameFate | undefined): void {
    const { name, why, tidied } = odd;
    this.questions.add('odd-names');
    if (this.oddNames.length < MOST_REMARKS) this.oddNames.push(odd);
    const values = { text: excerpt(name), other: excerpt(tidied ?? name) };
    if (!fate) this.problem(null, why === 'extras' && !tidied ? 'odd-names/unclear' : `odd-names/${why}`, values);
    else if (fate !== 'keep') this.notice(null, `odd-names/${fate}`, values);
  }

  /** Records a refusal as a problem, so that the preview stays on screen while the user fixes it. */
  refused(refusal: Refusal): void {
    this.problems.add(() => ({ ...refusal.toData(), row: null }));
  }

  /** Records that the competition would not take a row. */
  refusedAt(place: Place, { code, text: cause }: Refusal): void {
    const row = phrase(`imports:${place.worksheet === null ? 'row' : 'rowOf'}`, {
      ...place,
      worksheet: place.worksheet ?? '',
    });
    this.problems.add(() => ({ code, row: place.row, text: joined([row, cause], ': ') }));
    this.account(place, 'problem', 'refused', { cause });
  }

  /** Reads one row, and records what is wrong with it. */
  attempt(place: Place, read: () => void): void {
    try {
      read();
    } catch (thrown) {
      if (!(thrown instanceof CellFault)) throw thrown;
      this.problem(place, thrown.key, thrown.values);
    }
  }

  /** Adds a notice for each row that was not read as anything, so that no row is dropped silently. */
  noteTheRest(): void {
    for (const [worksheet, { grid, entries }] of this.#worksheets)
      for (const [at, row] of grid.rows.entries())
        if (!entries[at] && !isBlank(row))
          this.notice({ row: at + 1, worksheet }, 'row-skipped/other', { text: excerpt(rowText(grid, at)) });
  }

  get rows(): RowAccounts {
    const counts = { problem: 0, notice: 0, match: 0, name: 0, heading: 0 };
    const all = [...this.#worksheets].flatMap(([worksheet, { grid, entries }], sheet) =>
      entries.flatMap((entry, at) =>
        entry && counts[entry.kind]++ < MOST_ROWS_LISTED ? { entry, worksheet, grid, sheet, at } : [],
      ),
    );
    const urgency = ({ kind }: Entry): number => Math.min(ROW_KINDS.indexOf(kind), ROW_KINDS.indexOf('match'));
    const listed = all
      .sort((a, b) => urgency(a.entry) - urgency(b.entry))
      .slice(0, MOST_ROWS_LISTED)
      .sort((a, b) => a.sheet - b.sheet || a.at - b.at)
      .map(({ entry: { kind, reason }, worksheet, grid, at }) => ({
        row: at + 1,
        worksheet,
        kind,
        text: excerpt(rowText(grid, at), LONGEST_ROW_TEXT),
        reason: reason ? phrase(`imports:remarks.${reason[0]}`, reason[1]) : null,
      }));
    return { listed, counts };
  }

  /** Refuses with the first problem, if there is one. */
  insistOnNoProblem(): void {
    const [first] = this.problems.listed;
    if (!first) return;
    const total = this.problems.count;
    const firstOfAll = phrase('imports:firstOf', { cause: first.text, total });
    throw new Refusal(first.code, total === 1 ? first.text : firstOfAll);
  }
}

const rowText = ({ lines, rows }: Grid, at: number): string => lines?.[at] ?? filledCells(rows[at] ?? []).join(' · ');
