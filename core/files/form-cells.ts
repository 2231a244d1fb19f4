import { EARLIEST_BIRTH_YEAR, isPassNumber } from '../club/people/private-details.ts';
import { DAY_MS } from '../notation.ts';

/** The headings and cells of an entry form. Each reader gives null for a cell that says nothing, and undefined for one that it cannot read. */

const HEADINGS = {
  passNumber:
    /^(?:(?:your|deine?|ihre?) )?(?:\p{L}+[ -])?(?:(?:spieler|spiel|player'?s?)? ?pass(?:[ -]?(?:nr|no|num\p{L}*|id))?|(?:licen[cs]e|lizenz)(?:[ -]?(?:nr|no|num\p{L}*|id))?)\.?$/iu,
  birthYear:
    /^(?:(?:your|deine?|ihre?) )?(?:geburts(?:jahr|datum|tag)|(?:geburts)?jahrgang|jg|jhg|geb(?:oren|\.)?(?: ?-?(?:am|jahr|datum|dat))?|(?:year|date) of birth|birth ?(?:year|date|day)|born(?: in| on)?|d\.?o\.?b|yob)\.?$/iu,
  paid: /(?<!\p{L}|to be )(?:paid|payment|(?:be|ge)zahlt|(?:be)?zahlung(?:seingang|sstatus)?|überwiesen)(?!\p{L})(?! (?:method|type|due|by|via|per|mit))|^bez\.?$/iu,
  fee: /^(?:(?:entry )?fee|start(?:geld|gebühr)|(?:melde|teilnahme)?gebühr|nenngeld)$/iu,
  competitions:
    /(?<!\p{L})(?:competitions?|events?|disciplines?|wettbewerbe?n?|disziplin(?:en)?|konkurrenz(?:en)?|turniere?n?)(?!\p{L})/iu,
};
export type FormHeading = keyof typeof HEADINGS;

export function isHeadingOf(role: FormHeading, cell: string): boolean {
  const plain = cell.slice(0, 200).normalize('NFC').replaceAll('_', ' ');
  return HEADINGS[role].test(
    plain
      .replace(/[([].*|[\s:?*]+$/gs, '')
      .replace(/[\s:?*]+$/, '')
      .trim(),
  );
}

export const isFormHeading = (cell: string): boolean =>
  (['passNumber', 'birthYear', 'paid'] as const).some((role) => isHeadingOf(role, cell));

export const NOTHING =
  /^(?:|[-–—/?]+|n\/?a|none|ohne|keine?r?|unranked|vereinslos|(?:ohne|kein) verein|no club|unattached)$/i;
export const YES = /^(?:yes|y|ja|j|x|true|wahr|1|✓|✔\uFE0F?|☑\uFE0F?|☒|✅|×|checked)$/iu;
export const NO = /^(?:no|n|nein|false|falsch|0|☐|unchecked)$/i;

/** Forms add words to their answers, as in "Ja, ich spiele mit". */
export function tickIn(cell: string): boolean | undefined {
  const answer = cell
    .replace(/^([01])[.,]0+$/, '$1')
    .replace(/^(yes|ja|no|nein)(?:[,.!].*| (?:please|bitte|gerne?|thanks|danke))$/i, '$1');
  if (YES.test(answer)) return true;
  return NO.test(answer) || NOTHING.test(answer) ? false : undefined;
}

/** Words without a digit, such as "applied for", and zeros alone say that there is no number. */
export function passNumberIn(cell: string): string | null | undefined {
  const text = cell
    .normalize('NFKC')
    .replace(/^="(.*)"$/, '$1')
    .replace(/^['#] ?/, '')
    .replace(/^(\d+)[.,]0{1,2}$/, '$1');
  if (!/[1-9]/.test(text) && !/^#.+[!?A]$/.test(cell)) return null;
  return isPassNumber(text) ? text : undefined;
}

/** Day 25569 of a spreadsheet's count is 1 January 1970. */
const SERIAL_OF_1970 = 25_569;
const TIME = /(?:T|,? +)\d\d?:\d\d.*$/;

function yearTyped(text: string, thisYear: number): number | undefined {
  if (/^\d{5}$/.test(text)) return new Date((Number(text) - SERIAL_OF_1970) * DAY_MS).getUTCFullYear();
  const figures = text.match(/\d+/g) ?? [];
  const [whole, ...others] = figures.filter(({ length }) => length > 2);
  if (whole) {
    const isDay = figures.length <= 3 && figures.every((figure) => figure === whole || Number(figure) <= 31);
    return whole.length === 4 && others.length === 0 && isDay ? Number(whole) : undefined;
  }
  // With dashes and no month's name, the year could as well come first.
  const short = /^(?:\d\d?(?:[./] ?\d\d?[./] ?|\.?[ -]\p{L}{3,9}\.?[ -]))?(\d\d)$/u.exec(text)?.[1];
  return short === undefined ? undefined : thisYear - 1 - ((thisYear - 1 - Number(short)) % 100);
}

/** The year in a year or a date of birth. Two digits mean the latest such year. This year is a form's default date, and no answer. */
export function birthYearIn(cell: string, thisYear = new Date().getFullYear()): number | null | undefined {
  if (NOTHING.test(cell)) return null;
  const text = cell
    .slice(0, 60)
    .normalize('NFKC')
    .replace(/^['*] ?/, '')
    .replace(TIME, '')
    .replace(/^(\d+)[.,]0{1,2}$/, '$1')
    .replace(/^([12])[., ](\d{3})$/, '$1$2');
  const year = yearTyped(text, thisYear);
  return year !== undefined && year >= EARLIEST_BIRTH_YEAR && year < thisYear ? year : undefined;
}

const PAID = /^(?:paid|(?:bar )?(?:be|ge)zahlt|bez\.?|überwiesen|erhalten|eingegangen|received|erledigt|done|ok)$/i;
const UNPAID =
  /^(?:unpaid|not(?: yet)?(?: paid)?|open|pending|due|offen|ausstehend|unbezahlt|(?:noch )?nicht(?: bezahlt)?|vor ort|on site|on the day)$/i;
/** These say how someone pays, which under the heading "Paid" means that he has. */
const METHOD = /^(?:bar|cash|paypal|überweisung|(?:bank )?transfer|card|karte)$/i;
const AMOUNT = /^(?:[€$£] ?|(?:eur|chf) ?)?(\d{1,4}(?:[.,]\d\d?)?)(?:[.,]-+)? ?(?:[€$£]|euro?|chf)?$/i;
const DAY = /^(?:\d{4}-\d\d-\d\d|\d\d?\.\d\d?\.(?:\d{2,4})?|\d\d?\/\d\d?\/\d{2,4})(?:[ T].*)?$/;

/** Whether the fee is paid, or the amount that is. A date says when it was paid. */
export function paymentIn(cell: string, heading: string): boolean | number | undefined {
  const tick = tickIn(cell);
  if (tick !== undefined) return tick;
  if (PAID.test(cell) || UNPAID.test(cell)) return PAID.test(cell);
  if (DAY.test(cell) || (METHOD.test(cell) && /paid|zahlt/i.test(heading))) return true;
  const amount = AMOUNT.exec(cell)?.[1];
  return amount === undefined ? undefined : Number(amount.replace(',', '.')) || false;
}
