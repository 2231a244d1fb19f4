import { above } from '../../../../core/game/table/space.ts';
import { PULL } from '../pointer-strokes.ts';
import { TablePointers } from '../table-pointers.ts';
import { keyedTable } from './keyed-table.ts';

/** Home has the ball and attacks to the right, seen from above. `sides` play by pointer. */
export function pointerTable({ at = { x: 20, z: 0 }, restart = null, sides = ['home'], ...options } = {}) {
  const table = keyedTable({ ...options, settings: { wallSeconds: 0.1, ...options.settings } });
  table.match.setUp({ side: 'home', at, restart });
  table.run(700);
  const pointers = new TablePointers(table.projection, (hands, gesture) => hands.press(gesture));
  pointers.players = sides.map((side) => table.hands[side]);
  const onScreen = (spot) => table.projection.tableToScreen(above(spot, spot.y ?? 0));
  const ball = onScreen(table.match.view().ball.position);
  const event = ({ x, y }, pointerId, buttons) => ({
    clientX: x,
    clientY: y,
    pointerId,
    buttons,
    timeStamp: table.now(),
  });
  const act =
    (method) =>
    (place, pointerId = 1, buttons = 1) => {
      pointers[method](event(place, pointerId, buttons));
      table.run(20);
    };
  /** Where a pull ends that kicks along that heading, with that share of the gauge. */
  const behind = (heading, share, from = ball) => {
    const length = 720 * (PULL.slack + share * PULL.full);
    return { x: from.x - length * Math.cos(heading), y: from.y - length * Math.sin(heading) };
  };
  const up = (pointerId = 1) => {
    pointers.up({ pointerId, timeStamp: table.now() });
    table.run(200);
  };
  return { ...table, pointers, ball, onScreen, behind, down: act('down'), move: act('move'), up };
}
