/** One shape of a portrait, which is 100 units square. */
export interface PortraitPart {
  readonly path: string;
  readonly fill: string;
  readonly stroke: string;
  readonly width: number;
}

export const INK = '#1d2230';
export const WHITE = '#ffffff';
const OUTLINE = 2.2;

/** A filled shape with an outline. */
export const solid = (path: string, fill: string): PortraitPart => ({ path, fill, stroke: INK, width: OUTLINE });
export const patch = (path: string, fill: string): PortraitPart => ({ path, fill, stroke: 'none', width: 0 });
export const line = (path: string, stroke = INK, width = OUTLINE): PortraitPart => ({
  path,
  fill: 'none',
  stroke,
  width,
});
/** A thick line with an outline. */
export const wire = (path: string, colour: string, width: number): PortraitPart[] => [
  line(path, INK, width + 2 * OUTLINE),
  line(path, colour, width),
];

export const disc = (x: number, y: number, radius: number): string =>
  `M${x - radius} ${y}a${radius} ${radius} 0 1 0 ${2 * radius} 0a${radius} ${radius} 0 1 0 ${-2 * radius} 0z`;

export function box(left: number, top: number, width: number, height: number, rounding = 0): string {
  const corner = (x: number, y: number): string => `a${rounding} ${rounding} 0 0 1 ${x * rounding} ${y * rounding}`;
  const [across, down] = [width - 2 * rounding, height - 2 * rounding];
  const start = `M${left + rounding} ${top}h${across}${corner(1, 1)}v${down}${corner(-1, 1)}`;
  return `${start}h${-across}${corner(-1, -1)}v${-down}${corner(1, -1)}z`;
}

/** A round eye whose pupil is moved by `glance` to the right. */
export const eye = (x: number, y: number, radius: number, glance = 0): PortraitPart[] => [
  solid(disc(x, y, radius), WHITE),
  patch(disc(x + glance, y + 0.4, 0.52 * radius), INK),
  patch(disc(x + glance + 0.2 * radius, y - 0.16 * radius, 0.17 * radius), WHITE),
];
