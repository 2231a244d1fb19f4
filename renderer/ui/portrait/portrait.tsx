import type { ReactNode } from 'react';
import { CHARACTERS } from '../../../core/characters.ts';
import { KITS } from '../../../core/kit.ts';
import type { Level } from '../../../core/vocabulary.ts';
import { classes } from '../classes.ts';
import { FACES } from './faces.ts';
import { INK, line, type PortraitPart, patch, solid } from './parts.ts';
import styles from './portrait.module.css';

type PortraitMood = 'ready' | 'glad' | 'sad';

function mouthOf(level: Level, mood: PortraitMood): PortraitPart {
  const { x, y, width, colour = INK } = FACES[level].mouth;
  const [left, depth] = [x - width / 2, Math.min(7, 0.45 * width)];
  if (mood === 'sad') return line(`M${left} ${y + 3}q${width / 2} ${-depth} ${width} 0`, colour, 2.6);
  if (mood === 'ready') return line(`M${left} ${y}q${width / 2} ${depth} ${width} 0`, colour, 2.6);
  return { ...line(`M${left} ${y - 1}q${width / 2} ${2 * depth} ${width} 0z`, colour), fill: colour };
}

interface Props {
  level: Level;
  mood?: PortraitMood;
  className?: string;
}

/** A computer opponent's face, 1.6 em square unless `--portrait` says otherwise. Its name always stands beside it. */
export function Portrait({ level, mood = 'ready', className }: Props): ReactNode {
  const { backdrop, parts } = FACES[level];
  const { shirt, ink } = KITS[CHARACTERS[level].kit];
  const body = [
    patch('M0 0h100v100H0z', backdrop),
    solid('M42 76h16v14H42z', '#97a3b3'),
    solid('M17 104q1-17 22-18h22q21 1 22 18z', shirt),
    line('M41 88l9 8 9-8', ink, 2.6),
  ];
  return (
    <svg aria-hidden viewBox="0 0 100 100" className={classes(styles.portrait, className)}>
      {[...body, ...parts, mouthOf(level, mood)].map(({ path, fill, stroke, width }, at) => (
        <path key={at} d={path} fill={fill} stroke={stroke} strokeWidth={width} />
      ))}
    </svg>
  );
}
