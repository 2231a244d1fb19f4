import { expect, test } from 'vitest';
import { pdfText } from '../../testing/pdf-text.ts';
import { drawPdf } from './pdf.ts';
import { drawOnThread } from './pdf-thread.ts';

test('a thread draws the same PDF as the main process', async () => {
  const parts = [{ title: 'Table', blocks: [{ kind: 'notes', lines: ['Łukasz'] }] }];
  const printable = { title: 'League', subtitle: '', imprint: '', language: 'en', parts };
  const drawn = await pdfText(await drawOnThread(printable));
  expect(JSON.stringify(drawn)).toContain('Łukasz');
  expect(drawn).toEqual(await pdfText(await drawPdf(printable)));
});
