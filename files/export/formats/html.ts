import type { Language } from '../../../core/language.ts';
import type { Block, ExportDocument, Part, PrintColumn, PrintTable } from '../document.ts';
import { drawBracket } from './bracket-drawing.ts';
import { PAGE_STYLE, SITE_STYLE } from './html-style.ts';
import { escaped } from './markup.ts';

/** A bracket is laid out for paper; on a screen it may be this many pixels to the point. */
const BRACKET_SCALE = { least: 1.15, most: 1.75 };
const MOST_ROOMY_COLUMNS = 12;

export interface Link {
  readonly text: string;
  readonly href: string;
}

export interface WebPage extends Pick<ExportDocument, 'title' | 'subtitle' | 'imprint' | 'language'> {
  readonly parts: readonly (Pick<Part, 'title' | 'blocks' | 'anchor'> & { readonly sheet: string })[];
  /** Offered beside the page's own sections. */
  readonly links?: readonly Link[];
}

/** What all the pages of the club's website share. */
export interface SiteFrame {
  readonly club: string;
  readonly logo: string | null;
  /** Search engines may list it. */
  readonly findable: boolean;
  /** The first is the home page. */
  readonly menu: readonly Link[];
  readonly menuLabel: string;
  /** The address of each member's page, by name. Names in tables link to these. */
  readonly pages: ReadonlyMap<string, string>;
}

const anchor = ({ text, href }: Link): string => `<a href="${escaped(href)}">${escaped(text)}</a>`;

const isName = ({ width, align }: PrintColumn): boolean => width === undefined && align !== 'center';
const classOf = (column: PrintColumn | undefined): string =>
  column ? `${column.align} ${isName(column) ? 'name' : 'figure'}${column.isMinor ? ' minor' : ''}` : '';

function headerCell(column: PrintColumn): string {
  const { header, meaning = header } = column;
  const text = meaning === header ? escaped(header) : `<abbr title="${escaped(meaning)}">${escaped(header)}</abbr>`;
  return `<th scope="col" class="${classOf(column)}">${text}</th>`;
}

const note = (line: string): string => `<p class="note">${escaped(line)}</p>`;

function tableMarkup({ caption, columns, rows, footnote }: PrintTable, look: string, site?: SiteFrame): string {
  const nameAt = look === 'fixtures' ? -1 : columns.findIndex(isName);
  const body = rows.map(({ cells, marked }) => {
    const markup = cells.map(({ text, tone, href: own }, at) => {
      const href = own === undefined ? site?.pages.get(text) : own;
      const content = href && columns[at] && isName(columns[at]) ? anchor({ text, href }) : escaped(text);
      const attributes = `class="${classOf(columns[at])}${tone ? ` ${tone}` : ''}"`;
      return at === nameAt ? `<th scope="row" ${attributes}>${content}</th>` : `<td ${attributes}>${content}</td>`;
    });
    return `<tr${marked ? ' class="marked"' : ''}>${markup.join('')}</tr>`;
  });
  return `<div class="card" tabindex="0"><table class="${look}">${caption ? `<caption>${escaped(caption)}</caption>` : ''}
<thead><tr>${columns.map(headerCell).join('')}</tr></thead>
<tbody>
${body.join('\n')}
</tbody></table>${footnote ? note(footnote) : ''}</div>`;
}

function blockMarkup(block: Block, language: Language, site?: SiteFrame): string[] {
  switch (block.kind) {
    case 'table':
      return [tableMarkup(block.table, 'table', site)];
    case 'grid':
      return [tableMarkup(block.table, block.table.columns.length <= MOST_ROOMY_COLUMNS ? 'grid roomy' : 'grid', site)];
    case 'fixtures':
      return ['<div class="rounds">', ...block.tables.map((table) => tableMarkup(table, 'fixtures', site)), '</div>'];
    case 'bracket':
      return drawBracket(block.caption, block.rounds, language).map(({ caption, svg, width }) => {
        const size = `min-width:${Math.round(width * BRACKET_SCALE.least)}px;max-width:${Math.round(width * BRACKET_SCALE.most)}px`;
        return `<figure class="card" tabindex="0"><figcaption>${escaped(caption)}</figcaption><div style="${size}">${svg}</div></figure>`;
      });
    case 'notes':
      return block.lines.map(note);
    case 'totals':
    case 'prose':
      return block.lines.map((line) => `<p class="prose">${escaped(line)}</p>`);
    case 'group-sheet':
      return [
        `<div class="sheet"><h3>${escaped(block.caption)}</h3>`,
        block.crossTable ? tableMarkup(block.crossTable, 'grid roomy form') : '',
        tableMarkup(block.order, 'table form'),
        '</div>',
      ];
    case 'slips':
      return [];
  }
}

function section(
  { sheet, anchor: id = sheet, title, blocks }: WebPage['parts'][number],
  language: Language,
  site?: SiteFrame,
): string {
  const content = blocks?.().flatMap((block) => blockMarkup(block, language, site)) ?? [];
  return `<section id="${id}">\n<h2>${escaped(title)}</h2>\n${content.join('\n')}\n</section>`;
}

function siteBar({ club, logo, menu: [home, ...menu], menuLabel }: SiteFrame): string {
  const picture = logo ? `<img src="${logo}" alt="">` : '';
  return `<nav class="site" aria-label="${escaped(menuLabel)}"><a href="${home?.href}">${picture}${escaped(club)}</a>${menu.map(anchor).join('')}</nav>`;
}

/** One page with no script, and nothing to fetch. Unless its site asks to be found, it tells search engines to stay away. */
export function htmlText(
  { title, subtitle, imprint, language, parts, links: more = [] }: WebPage,
  site?: SiteFrame,
): string {
  const sections =
    parts.length > 1 ? parts.map(({ sheet, anchor: id = sheet, title: text }) => ({ text, href: `#${id}` })) : [];
  const links = [...sections, ...more].map(anchor);
  return `<!doctype html>
<html lang="${language}">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
${site?.findable ? '' : '<meta name="robots" content="noindex">\n'}<title>${escaped(title)}</title>
<style>${PAGE_STYLE}${site ? SITE_STYLE : ''}</style>
</head>
<body>
<header>${site ? siteBar(site) : ''}<h1>${escaped(title)}</h1><p>${escaped(subtitle)}</p>${links.length > 0 ? `<nav>${links.join('')}</nav>` : ''}</header>
<main>
${parts.map((part) => section(part, language, site)).join('\n')}
</main>
<footer>${escaped(imprint)}</footer>
</body>
</html>
`;
}
