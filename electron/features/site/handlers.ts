import type { siteCalls } from '../../../core/api/site.ts';
import { rowsBehind } from '../../../db/imports.ts';
import { leaveOut, publishAgain, readSiteSettings, saveSiteSettings } from '../../../db/site.ts';
import type { Handlers } from '../../context.ts';
import { FEWEST_FOR_A_THREAD, run } from '../files/run.ts';
import { publicView } from '../privacy/public-view.ts';

export const siteHandlers: Handlers<typeof siteCalls> = {
  'site.get': (_, { db }) => readSiteSettings(db),
  'site.named': (_, { db }) => {
    const { people, members } = publicView(db);
    const withPage = new Set(members);
    return people.flatMap((one) => (one.computer ? [] : { id: one.id, name: one.name, hasPage: withPage.has(one) }));
  },
  'site.leaveOut': ({ kind, id, isLeftOut }, { db }) => (isLeftOut ? leaveOut : publishAgain)(db, kind, id),
  'site.publish': async (request, context) => {
    const isLarge = context.read(({ db }) => rowsBehind(db)) >= FEWEST_FOR_A_THREAD.siteRows;
    const outcome = await run('publish', request, isLarge, context);
    const { folder, findable, remember } = request;
    if (remember)
      context.write(({ db }) => saveSiteSettings(db, { folder, findable: findable ?? readSiteSettings(db).findable }));
    return outcome;
  },
};
