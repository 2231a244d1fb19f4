import { inflateSync } from 'node:zlib';

const unitsOf = (hex) => hex.replaceAll(' ', '').match(/.{4}/g) ?? [];

/** The text that our PDFs draw, by way of each font's own map. A letter without a glyph does not come back. */
export function pdfText(bytes) {
  const raw = Buffer.from(bytes).toString('latin1');
  const objects = new Map([...raw.matchAll(/(\d+) 0 obj\n(.*?)\nendobj/gs)].map(([, id, body]) => [id, body]));
  const streamOf = (id) =>
    inflateSync(Buffer.from(/stream\n(.*)\nendstream/s.exec(objects.get(id))[1], 'latin1')).toString('latin1');
  const lettersOf = (fontId) => {
    const map = streamOf(/\/ToUnicode (\d+)/.exec(objects.get(fontId))[1]);
    const entries = [...map.matchAll(/\[(.*?)\]/g)].flatMap(([, range]) => [...range.matchAll(/<(.*?)>/g)]);
    return entries.map(([, hex]) => String.fromCharCode(...unitsOf(hex).map((unit) => Number.parseInt(unit, 16))));
  };
  const fonts = new Map([...raw.matchAll(/\/(F\d+) (\d+) 0 R/g)].map(([, name, id]) => [name, lettersOf(id)]));
  const pages = [...raw.matchAll(/\/Contents (\d+) 0 R/g)].map(([, id]) => streamOf(id));
  let letters = [];
  const drawn = [...pages.join('\n').matchAll(/\/(F\d+) [\d.]+ Tf|<([\da-f]+)>/g)].map(([, font, hex = '']) => {
    if (font) letters = fonts.get(font);
    return unitsOf(hex)
      .map((glyph) => letters[Number.parseInt(glyph, 16)])
      .join('');
  });
  return drawn.join('');
}
