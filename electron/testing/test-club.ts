import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { onTestFinished } from 'vitest';
import { Refusal } from '../../core/refusal.ts';
import { Club } from '../../db/club.ts';
import { createDispatch } from '../dispatch.ts';

export function scratchFolder() {
  const folder = mkdtempSync(join(tmpdir(), 'tipp-club-'));
  onTestFinished(() => rmSync(folder, { recursive: true, force: true }));
  return folder;
}

/** A real club in a folder of its own, called as a window calls it: cloned both ways, refusals thrown. */
export async function testClub({ folder = scratchFolder(), host = {}, clock = Date.now } = {}) {
  const club = await Club.open(folder);
  onTestFinished(() => club.close());
  const events = [];
  const dispatch = createDispatch(club, { emit: (event) => events.push(event), log: console.error, ...host }, clock);
  const call = async (name, input = {}) => {
    const answer = structuredClone(await dispatch(name, structuredClone(input)));
    if (!answer.ok) throw new Refusal(answer.refusal.code, answer.refusal.text);
    return answer.value;
  };
  return { club, folder, events, dispatch, call };
}
