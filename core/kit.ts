/** Anyone can wear these. */
export const PLAIN_KITS = [
  'red',
  'blue',
  'yellow',
  'white',
  'black',
  'orange',
  'sky',
  'purple',
  'green',
  'pink',
  'claret',
  'navy',
] as const;

/** A career's medals unlock these. */
const PRIZE_KITS = ['mint', 'steel', 'lava', 'coral', 'copper', 'neon', 'silver', 'gold'] as const;
export type PrizeKit = (typeof PRIZE_KITS)[number];

export const PRIZE_BALLS = ['blue-cream', 'purple-mint', 'brown-pink', 'navy-gold'] as const;
export type PrizeBall = (typeof PRIZE_BALLS)[number];

export const KIT_NAMES = [...PLAIN_KITS, ...PRIZE_KITS] as const;
export type KitName = (typeof KIT_NAMES)[number];

export interface Kit {
  readonly shirt: string;
  readonly shorts: string;
  /** A colour for text that can be read on the shirt. */
  readonly ink: string;
  /** The colour of the band round the chest, if it is not `ink`. */
  readonly band?: string;
}

const DARK = '#14181a';
const LIGHT = '#ffffff';

export const KITS: Readonly<Record<KitName, Kit>> = {
  red: { shirt: '#cf2027', shorts: LIGHT, ink: LIGHT },
  blue: { shirt: '#1d56c9', shorts: LIGHT, ink: LIGHT },
  yellow: { shirt: '#f7cf1b', shorts: '#1d3f9c', ink: DARK },
  white: { shirt: '#f4f4f0', shorts: DARK, ink: DARK },
  black: { shirt: '#1c1d21', shorts: '#1c1d21', ink: LIGHT },
  orange: { shirt: '#f58220', shorts: DARK, ink: DARK },
  sky: { shirt: '#7cc4f0', shorts: LIGHT, ink: DARK },
  purple: { shirt: '#6a2fa8', shorts: LIGHT, ink: LIGHT },
  green: { shirt: '#8fdc3c', shorts: LIGHT, ink: DARK },
  pink: { shirt: '#f59ac2', shorts: DARK, ink: DARK },
  claret: { shirt: '#7c1734', shorts: '#7cc4f0', ink: LIGHT },
  navy: { shirt: '#14264f', shorts: '#cf2027', ink: LIGHT },
  mint: { shirt: '#9ff0cf', shorts: '#0e5c4a', ink: DARK, band: '#0e8a6c' },
  steel: { shirt: '#3f4f63', shorts: '#c9d3de', ink: LIGHT, band: '#c9d3de' },
  lava: { shirt: '#2a1414', shorts: '#ff5a1f', ink: LIGHT, band: '#ff5a1f' },
  coral: { shirt: '#ff9d85', shorts: LIGHT, ink: DARK, band: LIGHT },
  copper: { shirt: '#8f4318', shorts: DARK, ink: LIGHT, band: '#5fd6c0' },
  neon: { shirt: '#221452', shorts: '#221452', ink: LIGHT, band: '#c6ff2e' },
  silver: { shirt: '#d3d9e0', shorts: '#14264f', ink: DARK, band: '#1d56c9' },
  gold: { shirt: '#e9b92f', shorts: DARK, ink: DARK, band: DARK },
};

/** Two kits are told apart by a light shirt against a dark one, never by hue alone. */
export function awayKitAgainst(home: KitName, away: KitName): KitName {
  if (KITS[home].ink !== KITS[away].ink) return away;
  return KITS[home].ink === LIGHT ? 'yellow' : 'blue';
}
