import type { Block, ExportDocument, Part, PrintColumn, PrintTable } from '../document.ts';
import { WORDS, type Words } from '../words.ts';
import { drawBracket } from './bracket-drawing.ts';
import { PAGE_STYLE } from './html-style.ts';
import { escaped } from './markup.ts';

/** A bracket is laid out for paper; on a screen it may be this many pixels to the point. */
const BRACKET_SCALE = { least: 1.15, most: 1.75 };
const MOST_ROOMY_COLUMNS = 12;

const isName = ({ width, align }: PrintColumn): boolean => width === undefined && align !== 'center';
const classOf = (column: PrintColumn | undefined): string =>
  column ? `${column.align} ${isName(column) ? 'name' : 'figure'}${column.isMinor ? ' minor' : ''}` : '';

function headerCell(column: PrintColumn): string {
  const { header, meaning = header } = column;
  const text = meaning === header ? escaped(header) : `<abbr title="${escaped(meaning)}">${escaped(header)}</abbr>`;
  return `<th scope="col" class="${classOf(column)}">${text}</th>`;
}

const note = (line: string): string => `<p class="note">${escaped(line)}</p>`;

function tableMarkup({ caption, columns, rows, footnote }: PrintTable, look: string): string {
  const nameAt = look === 'fixtures' ? -1 : columns.findIndex(isName);
  const body = rows.map(({ cells, marked }) => {
    const markup = cells.map(({ text, tone }, at) => {
      const attributes = `class="${classOf(columns[at])}${tone ? ` ${tone}` : ''}"`;
      return at === nameAt
        ? `<th scope="row" ${attributes}>${escaped(text)}</th>`
        : `<td ${attributes}>${escaped(text)}</td>`;
    });
    return `<tr${marked ? ' class="marked"' : ''}>${markup.join('')}</tr>`;
  });
  return `<div class="card" tabindex="0"><table class="${look}">${caption ? `<caption>${escaped(caption)}</caption>` : ''}
<thead><tr>${columns.map(headerCell).join('')}</tr></thead>
<tbody>
${body.join('\n')}
</tbody></table>${footnote ? note(footnote) : ''}</div>`;
}

function blockMarkup(block: Block, words: Words): string[] {
  switch (block.kind) {
    case 'table':
      return [tableMarkup(block.table, 'table')];
    case 'grid':
      return [tableMarkup(block.table, block.table.columns.length <= MOST_ROOMY_COLUMNS ? 'grid roomy' : 'grid')];
    case 'fixtures':
      return ['<div class="rounds">', ...block.tables.map((table) => tableMarkup(table, 'fixtures')), '</div>'];
    case 'bracket':
      return drawBracket(block.caption, block.rounds, words.part).map(({ caption, svg, width }) => {
        const size = `min-width:${Math.round(width * BRACKET_SCALE.least)}px;max-width:${Math.round(width * BRACKET_SCALE.most)}px`;
        return `<figure class="card" tabindex="0"><figcaption>${escaped(caption)}</figcaption><div style="${size}">${svg}</div></figure>`;
      });
    case 'notes':
      return block.lines.map(note);
    case 'slips':
      return [];
  }
}

function section({ sheet, title, blocks }: Part, words: Words): string {
  const content = blocks?.().flatMap((block) => blockMarkup(block, words)) ?? [];
  return `<section id="${sheet}">\n<h2>${escaped(title)}</h2>\n${content.join('\n')}\n</section>`;
}

/** One page with no script, and nothing to fetch. */
export function htmlText({ title, subtitle, imprint, language, parts }: ExportDocument): string {
  const links = parts.map((part) => `<a href="#${part.sheet}">${escaped(part.title)}</a>`);
  return `<!doctype html>
<html lang="${language}">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>${escaped(title)}</title>
<style>${PAGE_STYLE}</style>
</head>
<body>
<header><h1>${escaped(title)}</h1><p>${escaped(subtitle)}</p>${links.length > 1 ? `<nav>${links.join('')}</nav>` : ''}</header>
<main>
${parts.map((part) => section(part, WORDS[language])).join('\n')}
</main>
<footer>${escaped(imprint)}</footer>
</body>
</html>
`;
}
