import { createRandom } from '../../core/random.ts';

const ROWS_A_PLAYER = 50;

/** A CSV file as a German spreadsheet writes it. More rows bring more players: 100,000 rows have 2,000. */
export function resultsFile(rows: number): Uint8Array {
  const random = createRandom(rows);
  const players = rows / ROWS_A_PLAYER;
  const perRound = players / 2;
  const lines = Array.from({ length: rows / perRound }, (_, round) => {
    const order = random.shuffled(Array.from({ length: players }, (_, player) => `Jörg Müller ${player}`));
    const date = new Date(Date.UTC(2024, 0, 1 + round)).toLocaleDateString('de');
    return Array.from(
      { length: perRound },
      (_, at) =>
        `${round + 1};${date};${order[2 * at]};${order[2 * at + 1]};${random.integer(0, 9)}:${random.integer(0, 9)}`,
    );
  });
  return new TextEncoder().encode(['Spieltag;Datum;Heim;Gast;Ergebnis', ...lines.flat()].join('\r\n'));
}
