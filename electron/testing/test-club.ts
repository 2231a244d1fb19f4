import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { onTestFinished } from 'vitest';
import { Club } from '../../db/club.ts';
import { scriptCallerOf } from '../../scripts/app/script-caller.ts';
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
  const call = scriptCallerOf(async (name, input) => structuredClone(await dispatch(name, structuredClone(input))));
  return { club, folder, events, dispatch, call };
}
