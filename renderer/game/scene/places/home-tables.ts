import type { Level } from '../../../../core/vocabulary.ts';
import type { Board } from './place.ts';

const board = (colours: Board['colours'], fields: Board['fields'], surround: string, rails: string): Board => ({
  colours,
  fields,
  surround,
  rails,
});

/** Each computer opponent's own felt and rails. The felts are about equally light, so that ball and guides read on all. */
export const HOME_TABLES: Readonly<Record<Level, Board>> = {
  windup: board(['#4b9143', '#3c8239'], [18, 12], '#c8608e', '#ffc2dc'),
  rusty: board(['#7a8038', '#6f7631'], [3, 2], '#7d4526', '#b5652f'),
  cannon: board(['#66796c', '#5a6e61'], [1, 9], '#a8322a', '#3d4658'),
  beginner: board(['#46912f', '#3b8629'], [8, 1], '#1f6f86', '#f7fbf2'),
  padlock: board(['#4b7d8c', '#41727f'], [5, 3], '#333d4a', '#f2bd3c'),
  catapult: board(['#1f8894', '#1a7c8a'], [1, 13], '#c9b078', '#e5433b'),
  club: board(['#94743c', '#876834'], [12, 8], '#5c3a1c', '#8fd3e8'),
  corkscrew: board(['#8e6599', '#825a8e'], [22, 1], '#5e1630', '#e2b77f'),
  league: board(['#3a78c2', '#326db5'], [10, 1], '#1a2f63', '#ffe866'),
  clockwork: board(['#27886b', '#1f7c60'], [12, 1], '#d9cfae', '#c23b3b'),
  champion: board(['#2f8d48', '#237a3b'], [9, 5], '#57288f', '#f2c84b'),
  mainframe: board(['#27835c', '#1f7650'], [32, 20], '#0f2a20', '#6dff9e'),
};
