import { listLayout } from '../../../core/files/list-layout.ts';
import { textOfRows } from '../../../core/files/name-list.ts';
import { refusal } from '../../../core/refusal.ts';
import { isBlank } from './grid.ts';
import { gridsOf } from './read-file.ts';

/** Far more than the form of the largest event takes. */
const MEGABYTES = 2;

/** The list in a file, as the text that pasting its cells would give. */
export async function formText(bytes: Uint8Array): Promise<string> {
  if (bytes.length > MEGABYTES * 1024 * 1024) throw refusal('file-too-large', { megabytes: MEGABYTES });
  const { all, rivals } = await gridsOf(bytes, { content: 'players', keepsZeros: true });
  if (rivals) throw refusal('paste-instead/encoding', { one: rivals[0].word, other: rivals[1].word });
  const filled = all.filter(({ rows }) => !rows.every(isBlank));
  const headed = filled.filter(({ rows }) => listLayout(rows).headerAt >= 0);
  const lists = headed.length > 0 ? headed : filled;
  const [list, other] = lists;
  if (!list) throw refusal('file-empty');
  if (other) throw refusal('paste-instead/worksheets', { names: lists.map(({ worksheet }) => worksheet).join(', ') });
  if (list.lines) return list.lines.join('\n');
  // A row keeps its empty cells, since a line without any is taken for a name that was typed below the list.
  const width = list.rows[listLayout(list.rows).headerAt]?.length ?? 0;
  return textOfRows(
    list.rows.map((row) => Array.from({ length: Math.max(width, row.length) }, (_, at) => row[at] ?? '')),
  );
}
