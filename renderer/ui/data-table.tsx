import { type Range, useVirtualizer } from '@tanstack/react-virtual';
import { type Key, memo, type ReactNode, useMemo, useRef } from 'react';
import { VisuallyHidden } from 'react-aria-components';
import { classes } from './classes.ts';
import styles from './data-table.module.css';
import { Card } from './layout.tsx';

export interface Column<Item> {
  readonly header: string;
  /** Shown in the header's place; an empty one hides it. */
  readonly short?: string;
  readonly align?: 'start' | 'center' | 'end';
  /** Shares the spare width, and wraps long text; a very long table cuts it short instead. */
  readonly grow?: boolean;
  readonly strong?: boolean;
  cell(item: Item, index: number): ReactNode;
}

interface Props<Item> {
  label: string;
  /** False entries are left out, so that columns can be conditional. */
  columns: readonly (Column<Item> | false)[];
  rows: readonly Item[];
  /** The row's index by default. */
  rowKey?(item: Item): Key;
  isMarked?(item: Item): boolean;
}

/** Beyond this many rows the table scrolls by itself and draws only those in sight. */
const MOST_PLAIN_ROWS = 120;
const ROW_REM = 2.5;
const BLOCK_ROWS = 10;

/** Rows come and go in blocks, so that most scrolling only moves what is painted already. */
function blocksInSight({ startIndex, endIndex, count }: Range): number[] {
  const first = Math.max(0, (Math.floor(startIndex / BLOCK_ROWS) - 1) * BLOCK_ROWS);
  const blocks = Math.ceil((endIndex - startIndex + 2) / BLOCK_ROWS) + 3;
  return Array.from({ length: Math.min(count - first, blocks * BLOCK_ROWS) }, (_, offset) => first + offset);
}

/** Each plain column keeps a share of a wide table, so that the figures do not huddle far from the names. */
function growingWidth(columns: readonly { readonly grow?: boolean }[]): string {
  const growing = columns.filter(({ grow }) => grow).length;
  return `${Math.max(36, 100 - 10 * (columns.length - growing)) / growing}%`;
}

function Header({ header, short }: Pick<Column<unknown>, 'header' | 'short'>): ReactNode {
  if (short === undefined) return header;
  return short === '' ? <VisuallyHidden>{header}</VisuallyHidden> : <abbr title={header}>{short}</abbr>;
}

function Spacer({ height }: { height: number }): ReactNode {
  return (
    height > 0 && (
      <tbody aria-hidden>
        <tr style={{ height }} />
      </tbody>
    )
  );
}

const cellClass = ({ align = 'start', grow }: Pick<Column<unknown>, 'align' | 'grow'>): string =>
  classes(styles.cell, styles[align], grow && styles.grow);

interface LineProps<Item> {
  item: Item;
  index: number;
  columns: readonly Column<Item>[];
  isMarked?: boolean;
}

function PlainLine<Item>({ item, index, columns, isMarked }: LineProps<Item>): ReactNode {
  return (
    <tr aria-rowindex={index + 2} className={classes(styles.row, isMarked && styles.marked)}>
      {columns.map((column, place) => (
        <td key={place} className={classes(cellClass(column), column.strong && styles.strong)}>
          {column.cell(item, index)}
        </td>
      ))}
    </tr>
  );
}

/** Scrolling draws only the rows that are new. The cast keeps the type parameter, which `memo` drops. */
const Line = memo(PlainLine) as typeof PlainLine;

export function DataTable<Item>({ label, columns: allColumns, rows, rowKey, isMarked }: Props<Item>): ReactNode {
  const columns = useMemo(() => allColumns.filter((column) => column !== false), [allColumns]);
  const growing = { width: `var(--growing-width, ${growingWidth(columns)})` };
  const scroller = useRef<HTMLElement>(null);
  const windowed = rows.length > MOST_PLAIN_ROWS;
  const rowHeight = windowed ? ROW_REM * Number.parseFloat(getComputedStyle(document.documentElement).fontSize) : 0;
  const inSight = useVirtualizer({
    count: rows.length,
    enabled: windowed,
    getScrollElement: () => scroller.current,
    estimateSize: () => rowHeight,
    rangeExtractor: blocksInSight,
  }).getVirtualItems();
  const first = windowed ? (inSight[0]?.index ?? 0) : 0;
  const shown = windowed ? rows.slice(first, first + inSight.length) : rows;

  return (
    <section
      ref={scroller}
      aria-label={label}
      // biome-ignore lint/a11y/noNoninteractiveTabindex: a region that scrolls must be reachable by keyboard
      tabIndex={0}
      className={classes(styles.scroller, windowed && styles.windowed)}
    >
      <table aria-label={label} aria-rowcount={rows.length + 1} className={styles.table}>
        <thead>
          <tr aria-rowindex={1}>
            {columns.map((column, place) => (
              <th
                key={place}
                scope="col"
                className={classes(cellClass(column), styles.head)}
                style={column.grow ? growing : undefined}
              >
                <Header header={column.header} short={column.short} />
              </th>
            ))}
          </tr>
        </thead>
        <Spacer height={first * rowHeight} />
        <tbody>
          {shown.map((item, offset) => (
            <Line
              key={rowKey?.(item) ?? first + offset}
              item={item}
              index={first + offset}
              columns={columns}
              isMarked={isMarked?.(item)}
            />
          ))}
        </tbody>
        <Spacer height={(rows.length - first - shown.length) * rowHeight} />
      </table>
    </section>
  );
}

/** A card that holds nothing but a table, and has its label as the title. */
export function TableCard<Item>({ actions, ...table }: Props<Item> & { actions?: ReactNode }): ReactNode {
  return (
    <Card flush title={table.label} actions={actions}>
      <DataTable {...table} />
    </Card>
  );
}
