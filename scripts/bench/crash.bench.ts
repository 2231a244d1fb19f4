import { killDuringWrites } from '../crash/kill-during-writes.ts';
import { atMost, type Measurement } from './measurement.ts';

const KILLS = 200;

export async function measure(): Promise<Measurement[]> {
  const { confirmed, killsInMidWrite, lost, halfWritten, failedChecks } = await killDuringWrites(KILLS, 1);
  const detail = `${confirmed} results confirmed; ${killsInMidWrite} kills left a write unanswered`;
  return [
    atMost(`Confirmed results lost in ${KILLS} kills`, lost, 0, detail),
    atMost(`Results half written in ${KILLS} kills`, halfWritten, 0),
    atMost(`Failed integrity checks in ${KILLS} kills`, failedChecks, 0),
  ];
}
