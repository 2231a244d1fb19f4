export const KIT_NAMES = [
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
export type KitName = (typeof KIT_NAMES)[number];

export interface Kit {
  readonly shirt: string;
  readonly shorts: string;
  /** A colour for text that can be read on the shirt. */
  readonly ink: string;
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
};

/** Two kits are told apart by a light shirt against a dark one, never by hue alone. */
export function awayKitAgainst(home: KitName, away: KitName): KitName {
  if (KITS[home].ink !== KITS[away].ink) return away;
  return KITS[home].ink === LIGHT ? 'yellow' : 'blue';
}
