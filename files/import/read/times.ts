/** Times of day, which are written like scores. */

/** "19:30 Uhr", "um 20:15", "7:30 pm", "19.30h" or "20 Uhr": a word beside it says that it is a time. */
export const MARKED_TIME =
  /(?<![\p{L}\d])(?:(?:um|at|ab|from|bis|until|ca\.) \d\d?[:.]\d\d(?: ?(?:uhr|h|[ap]\.?m\.?))?|(?:(?:um|at|ab) )?\d\d?(?:[:.]\d\d ?(?:uhr|h|[ap]\.?m\.?)| ?(?:uhr|[ap]m)))(?![\p{L}\d])/giu;

/** A time at which a match might start. Some, such as 12:10, could also be a score. */
export const isClockTime = (text: string): boolean => /^(?:0?[89]|1\d|2[0-3]):[0-5]\d(?::\d\d)?$/.test(text);

/** Far more often a time than a score: 19:30, 20:15, 9:45. */
export const isLikelyTime = (text: string): boolean => isClockTime(text) && /:(?:00|15|[2-5][05])$/.test(text);

export const withoutTimes = (text: string): string =>
  text.replace(MARKED_TIME, ' ').replace(/\d+:\d\d(?!\d)/g, (figures) => (isLikelyTime(figures) ? ' ' : figures));

const TIME_OF_DAY =
  /^'?(?:um |at |ab )?(\d\d?)(?:[:.](\d\d)(?::\d\d(?:\.\d+)?)?)? ?(uhr|h|[ap])?(?:\.?m\.?)?(?: ?[-–].*)?$/i;

/** "19:30", "19.30 Uhr", "7:30 pm" or "19:30-22:00" as 19:30. A bare number may be anything. */
export function timeIn(cell: string): string | undefined {
  const [, hours, minutes, mark] = TIME_OF_DAY.exec(cell.slice(0, 40).normalize('NFKC')) ?? [];
  const half = ['a', 'p'].indexOf(mark?.toLowerCase() ?? '');
  const hour = half < 0 ? Number(hours) : (Number(hours) % 12) + 12 * half;
  if (!(minutes ?? mark) || Number(hours) > (half < 0 ? 23 : 12) || Number(minutes) > 59) return undefined;
  return `${String(hour).padStart(2, '0')}:${minutes ?? '00'}`;
}
