import type { Level } from '../../../core/vocabulary.ts';
import { box, disc, eye, INK, line, type PortraitPart, patch, solid, WHITE, wire } from './parts.ts';

interface Face {
  readonly backdrop: string;
  readonly parts: readonly PortraitPart[];
  /** The mouth changes with the mood. It is drawn in ink, unless it glows on a screen. */
  readonly mouth: { readonly x: number; readonly y: number; readonly width: number; readonly colour?: string };
}

const [TIN, STEEL, BRASS, RED] = ['#dde3ea', '#97a3b3', '#f2bd3c', '#e5433b'];
const [SCREEN, PHOSPHOR] = ['#0f2a20', '#6dff9e'];

const rivets = (...places: readonly (readonly [number, number])[]): PortraitPart[] =>
  places.map(([x, y]) => patch(disc(x, y, 1.2), INK));

/** Twelve toys: each is a thing from a shelf, with a face. */
export const FACES: Readonly<Record<Level, Face>> = {
  // A tin mouse with a key.
  windup: {
    backdrop: '#ffd3e4',
    parts: [
      ...wire('M50 34V17', BRASS, 3),
      solid('M50 15C42 2 31 8 34 16s11 5 16-1c5 6 13 9 16 1s-8-14-16-1z', BRASS),
      solid(disc(22, 38, 14), TIN),
      solid(disc(78, 38, 14), TIN),
      patch(disc(22, 38, 8), '#f58fb9'),
      patch(disc(78, 38, 8), '#f58fb9'),
      solid('M50 31c17 0 27 12 27 26 0 13-13 25-27 25S23 70 23 57c0-14 10-26 27-26z', TIN),
      line('M50 32v11'),
      ...rivets([46, 37], [54, 37]),
      ...eye(39, 53, 7.5, 1.5),
      ...eye(61, 53, 7.5, -1.5),
      solid(disc(50, 64, 3.6), RED),
      line('M34 66l-18-2M35 70l-17 5M66 66l18-2M65 70l17 5', INK, 1.6),
    ],
    mouth: { x: 50, y: 72, width: 13 },
  },
  // A dented can with a funnel for a hat.
  rusty: {
    backdrop: '#ffdfae',
    parts: [
      solid(box(17, 47, 9, 14, 2), STEEL),
      solid(box(74, 47, 9, 14, 2), STEEL),
      solid('M25 31h50v22l-3 4 3 4v17q-25 7-50 0z', '#cf7a3c'),
      patch('M26.5 62q8-3 8 5t5 12l-13-2zM73.5 33v11q-7 1-7-4t-6-7z', '#8f4520'),
      solid('M24 33 45 15l-1-9 9-1 2 9 22 15z', STEEL),
      ...eye(39, 49, 8.5),
      ...eye(62, 50, 6),
      solid('M30.5 48a8.5 8.5 0 0 1 17 0z', '#a85a28'),
      ...rivets([30, 37], [70, 74], [64, 76]),
    ],
    mouth: { x: 52, y: 66, width: 18 },
  },
  // A cannonball with a burning fuse.
  cannon: {
    backdrop: '#ffb59c',
    parts: [
      ...wire('M54 22q2-12 15-9', '#e8d3a2', 2.4),
      solid('M73 4l2.5 5.5 6-1.5-3 5.5 5 4-6 1 .5 6-5-3.5-4 4.5-1-6-6-1 5-4-2-6 5.5 1.5z', '#ffe14a'),
      solid('M43 28l2-10 17 3-1 10z', STEEL),
      solid(disc(50, 54, 29), '#3d4658'),
      line('M29 45q3-9 12-13', '#8491a8', 3.5),
      ...eye(39, 53, 7.5, 1),
      ...eye(61, 53, 7.5, -1),
      line('M30 42l16 6M70 42l-16 6', RED, 4.5),
    ],
    mouth: { x: 50, y: 68, width: 22, colour: WHITE },
  },
  // A pocket screen with an aerial.
  beginner: {
    backdrop: '#d9f7b5',
    parts: [
      line('M50 30V17'),
      solid(disc(50, 14, 5.5), RED),
      solid(disc(21, 55, 7), '#ffd84d'),
      solid(disc(79, 55, 7), '#ffd84d'),
      solid(box(21, 29, 58, 51, 19), '#f7fbf2'),
      solid(box(28, 37, 44, 35, 13), '#17384a'),
      patch(box(37, 45, 7, 12, 3.5), '#8ff0ff'),
      patch(box(56, 45, 7, 12, 3.5), '#8ff0ff'),
      patch(disc(35, 61, 2.6), '#ff8fae'),
      patch(disc(65, 61, 2.6), '#ff8fae'),
    ],
    mouth: { x: 50, y: 62, width: 11, colour: '#8ff0ff' },
  },
  // A padlock, with its keyhole for a nose.
  padlock: {
    backdrop: '#b9d4f2',
    parts: [
      ...wire('M34 38V27a16 16 0 0 1 32 0v11', TIN, 6),
      solid(box(20, 35, 60, 46, 8), BRASS),
      patch(box(22, 73, 56, 6.5, 3), '#d49a1c'),
      ...eye(36, 51, 7.5, 2.5),
      ...eye(64, 51, 7.5, 2.5),
      solid('M28.5 50a7.5 7.5 0 0 1 15 0zM56.5 50a7.5 7.5 0 0 1 15 0z', '#d49a1c'),
      patch(`${disc(50, 56, 3.4)}M48.6 57l-1.6 8h6l-1.6-8z`, INK),
    ],
    mouth: { x: 50, y: 70, width: 20 },
  },
  // A lobster that holds up a ball.
  catapult: {
    backdrop: '#aee8ea',
    parts: [
      ...wire('M27 68Q12 64 15 46M73 68q15-4 12-22', STEEL, 3),
      solid(disc(85, 18, 6.5), WHITE),
      patch('M78.5 18a6.5 6.5 0 0 0 13 0z', INK),
      solid('M15 49C2 44 3 27 11 21l4 14 6-13c8 8 6 23-6 27z', RED),
      solid('M85 49c-12-4-13-18-8-25l8 10 8-10c5 7 4 21-8 25z', RED),
      ...wire('M43 46l-4-14M57 46l4-14', STEEL, 2.4),
      solid('M24 70c0-18 10-28 26-28s26 10 26 28q0 12-26 12T24 70z', RED),
      line('M33 52q17-6 34 0'),
      ...rivets([32, 60], [68, 60]),
      ...eye(38, 27, 8.5, 2),
      ...eye(62, 27, 8.5, 2),
    ],
    mouth: { x: 50, y: 65, width: 22 },
  },
  // The club room's toaster.
  club: {
    backdrop: '#fff0b8',
    parts: [
      solid('M33 38V23c-6-3-3-12 5-12h24c8 0 11 9 5 12v15z', '#c9843c'),
      patch('M37.5 36V20.5c-4-1.5-2-5.5 1.5-5.5h22c3.5 0 5.5 4 1.5 5.5V36z', '#f8dc9f'),
      solid(box(80, 50, 11, 6, 2), RED),
      solid('M18 76V48q0-14 14-14h36q14 0 14 14v28z', '#8fd3e8'),
      solid(box(15, 74, 70, 7, 3), TIN),
      line('M24 52v-4q0-7 7-8', WHITE, 3),
      ...eye(39, 52, 6.5),
      ...eye(61, 52, 6.5),
      patch(disc(29, 63, 3.6), '#ff9db0'),
      patch(disc(71, 63, 3.6), '#ff9db0'),
    ],
    mouth: { x: 50, y: 64, width: 18 },
  },
  // A corkscrew with its arms up.
  corkscrew: {
    backdrop: '#e6ccf7',
    parts: [
      ...wire('M50 33c-14-3-12-9 0-8s13-6 0-6-11-7-1-6 6-4 3-7', TIN, 2.4),
      ...wire('M30 66Q14 60 11 36M70 66q16-6 19-30', STEEL, 3.5),
      solid(disc(11, 33, 5), TIN),
      solid(disc(89, 33, 5), TIN),
      solid('M26 38q0-6 6-6h36q6 0 6 6l-4 38q-1 6-7 6H37q-6 0-7-6z', '#e2b77f'),
      patch(`${disc(35, 70, 1.4)}${disc(66, 66, 1.2)}${disc(50, 37, 1.2)}${disc(63, 76, 1.4)}`, '#a87a3f'),
      solid(disc(39, 50, 9), WHITE),
      solid(disc(61, 50, 9), WHITE),
      line('M39 50a1.5 1.5 0 0 1 3 0 3.5 3.5 0 0 1-7 0 5 5 0 0 1 9-3', '#8a1c4a', 2),
      line('M61 50a1.5 1.5 0 0 0-3 0 3.5 3.5 0 0 0 7 0 5 5 0 0 0-9-3', '#8a1c4a', 2),
    ],
    mouth: { x: 50, y: 68, width: 16 },
  },
  // A light bulb in spectacles.
  league: {
    backdrop: '#3f74d6',
    parts: [
      line('M14 36H7M86 36h7M21 15l-5-5M79 15l5-5M19 57l-6 4M81 57l6 4', '#ffe866', 3.5),
      solid('M38 71c0-10-16-15-16-34a28 28 0 0 1 56 0c0 19-16 24-16 34z', '#ffe866'),
      line('M38 24l5-7 5 7 5-7 5 7 4-6', '#e8821a', 2.6),
      solid(box(36, 69, 28, 13, 3), STEEL),
      line('M37 75.5h26'),
      ...eye(38, 40, 8.5),
      ...eye(62, 40, 8.5),
      line('M46.5 39q3.5-3 7 0M29.5 39l-7-2M70.5 39l7-2', INK, 2.6),
    ],
    mouth: { x: 50, y: 56, width: 16 },
  },
  // An alarm clock whose hands are its moustache.
  clockwork: {
    backdrop: '#9fdcc3',
    parts: [
      ...wire('M50 26V14M45 13h10', STEEL, 2),
      solid('M13 35a15 15 0 0 1 24-19zM87 35a15 15 0 0 0-24-19z', BRASS),
      solid(disc(50, 53, 30), '#c23b3b'),
      solid(disc(50, 53, 24), '#fffaea'),
      line('M50 31v3M28 53h3M69 53h3', INK, 2),
      ...eye(41, 45, 5.5),
      ...eye(59, 45, 5.5),
      line(`${disc(59, 45, 8)}M66 49q5 8 3 16`, '#b8860b', 1.6),
      patch('M50 55l-12 1.5-5 5 7 .5zM50 55l12 1.5 5 5-7 .5z', INK),
      solid(disc(50, 56, 2.4), BRASS),
    ],
    mouth: { x: 50, y: 67, width: 12 },
  },
  // A chromed robot with a crown.
  champion: {
    backdrop: '#8f5fd1',
    parts: [
      solid('M24 44l-9-8v28l9-4zM76 44l9-8v28l-9-4z', BRASS),
      solid('M24 38q0-8 8-8h36q8 0 8 8v26L63 82H37L24 64z', TIN),
      patch('M62 31.5h6q7 0 7 7v25L62.5 80.5h-5L68 62z', '#b4bfcd'),
      solid('M29 31 26 10l13 10L50 6l11 14 13-10-3 21z', BRASS),
      solid(disc(50, 23, 3), RED),
      solid('M27 42h46v7q0 9-10 9-9 0-13-6-4 6-13 6-10 0-10-9z', INK),
      line('M33 53l6-7M58 53l6-7', '#7fe7ff', 3),
    ],
    mouth: { x: 50, y: 68, width: 20 },
  },
  // A cabinet with tape reels for eyes.
  mainframe: {
    backdrop: '#1c6b4a',
    parts: [
      solid(box(17, 11, 66, 71, 5), '#d8d2bd'),
      solid(box(23, 25, 54, 30, 4), SCREEN),
      ...[37, 63].flatMap((x) => [
        line(disc(x, 40, 9), PHOSPHOR, 2.4),
        line(`M${x} 40v-8M${x} 40l7 4M${x} 40l-7 4`, PHOSPHOR, 2),
        patch(disc(x, 40, 3.4), PHOSPHOR),
      ]),
      ...[RED, BRASS, PHOSPHOR, '#6fb7ff'].map((colour, at) => solid(disc(28 + 9 * at, 18, 2.6), colour)),
      line('M65 16h11M65 20h11', INK, 1.6),
      solid(box(29, 60, 42, 16, 3), SCREEN),
    ],
    mouth: { x: 50, y: 66, width: 24, colour: PHOSPHOR },
  },
};
