import type { siteCalls } from '../../core/api/site.ts';
import { rowsBehind } from '../../db/imports.ts';
import { readSiteSettings, saveSiteFolder, setLeftOut } from '../../db/site.ts';
import type { Handlers } from './context.ts';
import { FEWEST_FOR_A_THREAD, run } from './files/run.ts';

export const siteHandlers: Handlers<typeof siteCalls> = {
  'site.get': (_, { db }) => readSiteSettings(db),
  'site.leaveOut': ({ kind, id, isLeftOut }, { db }) => {
    setLeftOut(db, kind, id, isLeftOut);
    return null;
  },
  'site.publish': async (request, context) => {
    const isLarge = context.read(({ db }) => rowsBehind(db)) >= FEWEST_FOR_A_THREAD.siteRows;
    const outcome = await run('publish', request, isLarge, context);
    if (request.remember) context.write(({ db }) => saveSiteFolder(db, request.folder));
    return outcome;
  },
};
