import { readFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { create, type Font, type GlyphRun } from 'fontkit';
import robotoFiles from 'pdfmake/build/vfs_fonts.js';

/** A family of type. Its files are read when a text first needs them. */
export class Face {
  readonly name: string;
  readonly #script: RegExp;
  readonly #read: (isBold: boolean) => Font;
  readonly #fonts = new Map<boolean, Font>();

  constructor(name: string, script: RegExp, read: (isBold: boolean) => Font) {
    this.name = name;
    this.#script = script;
    this.#read = read;
  }

  font(isBold: boolean): Font {
    return this.#fonts.get(isBold) ?? this.#opened(isBold);
  }

  has(text: string): boolean {
    if (!this.#script.test(text)) return false;
    // A joiner steers the shaper, and is not drawn.
    return [...text.replace(/\p{Join_Control}/gu, '')].every((one) =>
      this.font(false).hasGlyphForCodePoint(one.codePointAt(0) ?? 0),
    );
  }

  #opened(isBold: boolean): Font {
    const font = this.#read(isBold);
    this.#fonts.set(isBold, font);
    return font;
  }
}

const ANY = /./su;

export const ROBOTO = new Face('Roboto', ANY, (isBold) => {
  const file = robotoFiles[isBold ? 'Roboto-Medium.ttf' : 'Roboto-Regular.ttf'] ?? '';
  return create(Buffer.from(file, 'base64')) as Font;
});

/** These fonts' lines are higher than Roboto's, which would push a name off its row's baseline and a group off its page. */
function withRobotosLines(font: Font): Font {
  const { ascent, descent, unitsPerEm } = ROBOTO.font(false);
  const scale = font.unitsPerEm / unitsPerEm;
  return Object.defineProperties(font, { ascent: { value: ascent * scale }, descent: { value: descent * scale } });
}

/** A PDF reader searches right-to-left text by reversing the drawn letters, so a ligature lists its letters reversed too. */
function withLigaturesAsDrawn(font: Font): Font {
  const layout = font.layout.bind(font);
  const asDrawn = (text: string): GlyphRun => {
    const run = layout(text);
    if (run.direction !== 'rtl') return run;
    const glyphs = run.glyphs.map(({ id, advanceWidth, codePoints }) => ({
      id,
      advanceWidth,
      codePoints: codePoints.toReversed(),
    }));
    return Object.assign(run, { glyphs });
  };
  return Object.assign(font, { layout: asDrawn });
}

function packaged(name: string, script: RegExp, regular: string, bold?: string): Face {
  const face: Face = new Face(name, script, (isBold) => {
    const url = isBold ? bold : regular;
    if (!url) return face.font(false);
    return withLigaturesAsDrawn(withRobotosLines(create(readFileSync(fileURLToPath(url))) as Font));
  });
  return face;
}

/**
 * In the order in which they are tried. The build copies each file that is resolved here.
 * The East Asian ones have no bold, which would add 22 MB.
 */
export const FACES: readonly Face[] = [
  ROBOTO,
  packaged(
    'Hebrew',
    /\p{Script_Extensions=Hebrew}/u,
    import.meta.resolve('@expo-google-fonts/noto-sans-hebrew/400Regular/NotoSansHebrew_400Regular.ttf'),
    import.meta.resolve('@expo-google-fonts/noto-sans-hebrew/500Medium/NotoSansHebrew_500Medium.ttf'),
  ),
  // Noto's Arabic font draws a letter's dots separately, so a name copied from the PDF would have other letters.
  packaged(
    'Arabic',
    /\p{Script_Extensions=Arabic}/u,
    import.meta.resolve('@expo-google-fonts/ibm-plex-sans-arabic/400Regular/IBMPlexSansArabic_400Regular.ttf'),
    import.meta.resolve('@expo-google-fonts/ibm-plex-sans-arabic/500Medium/IBMPlexSansArabic_500Medium.ttf'),
  ),
  packaged(
    'Korean',
    /\p{Script=Hangul}/u,
    import.meta.resolve('@expo-google-fonts/noto-sans-kr/400Regular/NotoSansKR_400Regular.ttf'),
  ),
  // It lacks most simplified characters, so a name that has one goes on to the Chinese face.
  packaged(
    'Japanese',
    ANY,
    import.meta.resolve('@expo-google-fonts/noto-sans-jp/400Regular/NotoSansJP_400Regular.ttf'),
  ),
  packaged('Chinese', ANY, import.meta.resolve('@expo-google-fonts/noto-sans-sc/400Regular/NotoSansSC_400Regular.ttf')),
];
