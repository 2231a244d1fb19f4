import type { NamedFile } from '../../../core/api/desktop.ts';
import type { ExportChoices } from '../../../core/api/files.ts';
import { type ExportFormat, extensionOf } from '../../../core/files/exporting.ts';
import type { ExportDocument } from './document.ts';
import { jsonKey } from './fields.ts';

type Writer = (document: ExportDocument, choices: ExportChoices) => Promise<string | Uint8Array> | string;

function jsonText({ parts, isCollection }: ExportDocument): string {
  const sheets = parts.flatMap(({ sheet, json }) => (json ? [[jsonKey(sheet), json()] as const] : []));
  return `${JSON.stringify(isCollection ? Object.fromEntries(sheets) : sheets[0]?.[1], null, 2)}\n`;
}

function chatText({ title, parts }: ExportDocument): string {
  const paragraphs = parts.flatMap((part) =>
    part.chat ? [[parts.length > 1 ? part.title : [...new Set([title, part.title])].join(' · ')], ...part.chat()] : [],
  );
  return `${[...(parts.length > 1 ? [[title]] : []), ...paragraphs].map((lines) => lines.join('\n')).join('\n\n')}\n`;
}

/** Each library is loaded when its format is first asked for. */
const WRITERS: Readonly<Record<ExportFormat, Writer>> = {
  json: jsonText,
  text: chatText,
  html: async (document) => (await import('./formats/html.ts')).htmlText(document),
  xlsx: async (document) => (await import('./formats/xlsx.ts')).xlsxBytes(document),
  pdf: async (document) => (await import('./formats/pdf-thread.ts')).pdfBytes(document),
  csv: async ({ parts: [part], language }, { separator }) =>
    (await import('./formats/csv.ts')).csvText(part?.data?.() ?? { columns: [], rows: [] }, language, separator),
};

const LONGEST_FILE_NAME = 60;

/** A name that every system accepts: "Liga 2024/25" becomes "Liga 2024-25 - Tabelle.csv". */
function fileName({ title, parts, isCollection }: ExportDocument, format: ExportFormat): string {
  const safe = [...title.replace(/[/\\:]/g, '-').replace(/[<>"|?*\p{Cc}]|^[\s.]+/gu, '')]
    .slice(0, LONGEST_FILE_NAME)
    .join('');
  const stem = [...new Set([safe.trim(), isCollection ? '' : parts[0]?.title])].filter(Boolean).join(' - ');
  return `${stem || 'Tipp Club'}.${extensionOf(format)}`;
}

export async function writeFile(document: ExportDocument, choices: ExportChoices): Promise<NamedFile> {
  const content = await WRITERS[choices.format](document, choices);
  return {
    name: fileName(document, choices.format),
    bytes: typeof content === 'string' ? new TextEncoder().encode(content) : content,
  };
}
