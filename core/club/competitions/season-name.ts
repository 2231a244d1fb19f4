/** Every year in the name moves on by one, also in "2026/27". A name without a year is numbered. */
export function nextSeasonName(name: string): string {
  const next = (digits: string): string =>
    String(Number(digits) + 1)
      .padStart(digits.length, '0')
      .slice(-digits.length);
  const moved = name.replace(/\b(19|20)\d\d([/–-]\d\d)?\b/g, (years) => years.replace(/\d+/g, next));
  if (moved !== name) return moved;
  const [, stem = name, number = '1'] = /^(.*) \((\d+)\)$/.exec(name) ?? [];
  return `${stem} (${Number(number) + 1})`;
}
