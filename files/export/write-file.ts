import type { NamedFile } from '../../core/api/desktop.ts';
import type { ExportChoices } from '../../core/api/files.ts';
import { type ExportFormat, extensionOf } from '../../core/files/exporting.ts';
import { fileName } from '../../core/files/file-name.ts';
import type { ExportDocument } from './document.ts';
import { jsonKey } from './fields.ts';
import { isolated, leftToRight } from './words.ts';

type Writer = (document: ExportDocument, choices: ExportChoices) => Promise<string | Uint8Array> | string;

function jsonText({ parts, isCollection }: ExportDocument): string {
  const sheets = parts.flatMap(({ sheet, json }) => (json ? [[jsonKey(sheet), json()] as const] : []));
  return `${JSON.stringify(isCollection ? Object.fromEntries(sheets) : sheets[0]?.[1], null, 2)}\n`;
}

function chatText({ title, parts }: ExportDocument): string {
  const prose = parts[0]?.prose?.();
  if (prose !== undefined) return `${prose.split('\n').map(leftToRight).join('\n')}\n`;
  const paragraphs = parts.flatMap((part) =>
    part.chat
      ? [[parts.length > 1 ? part.title : [...new Set([isolated(title), part.title])].join(' · ')], ...part.chat()]
      : [],
  );
  return `${[...(parts.length > 1 ? [[title]] : []), ...paragraphs].map((lines) => lines.map(leftToRight).join('\n')).join('\n\n')}\n`;
}

/** Each library is loaded when its format is first asked for. */
const WRITERS: Readonly<Record<ExportFormat, Writer>> = {
  json: jsonText,
  text: chatText,
  html: async (document) => (await import('./formats/html.ts')).htmlText(document),
  xlsx: async (document) => (await import('./formats/xlsx.ts')).xlsxBytes(document),
  pdf: async (document, { boxes }) => (await import('./formats/pdf.ts')).pdfBytes(document, boxes),
  ics: async ({ title, parts: [part] }) => (await import('./formats/ics.ts')).icsText(title, part?.events?.() ?? []),
  csv: async ({ parts: [part], language }, { separator }) =>
    (await import('./formats/csv.ts')).csvText(part?.data?.() ?? { columns: [], rows: [] }, language, separator),
};

export async function writeFile(document: ExportDocument, choices: ExportChoices): Promise<NamedFile> {
  const content = await WRITERS[choices.format](document, choices);
  // The standings are printed under the prizes, and must not take the name of the prizes' own file.
  const part = document.parts.find(({ sheet }) => sheet !== 'prizes') ?? document.parts[0];
  return {
    name: fileName(document.title, extensionOf(choices.format), document.isCollection ? '' : part?.title),
    bytes: typeof content === 'string' ? new TextEncoder().encode(content) : content,
  };
}
