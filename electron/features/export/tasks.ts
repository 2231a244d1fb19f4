import type { NamedFile } from '../../../core/api/desktop.ts';
import type { ExportRequest } from '../../../core/api/files.ts';
import type { Publishing } from '../../../core/api/site.ts';
import { clubDay } from '../../../db/club-details.ts';
import { isRehearsal } from '../../../db/laptop.ts';
import { readSiteSettings } from '../../../db/site.ts';
import { compose } from '../../../files/export/compose.ts';
import { markedAsRehearsal } from '../../../files/export/rehearsal-mark.ts';
import { writeFile } from '../../../files/export/write-file.ts';
import { siteFiles } from '../../../files/site/site.ts';
import { writeSite } from '../../../files/site/site-folder.ts';
import type { FileContext } from '../../context.ts';
import { publicText, publicView } from '../privacy/public-view.ts';
import { subjectToExport } from './subjects.ts';

export const EXPORT_TASKS = {
  async export({ subject, ...choices }: ExportRequest, context: FileContext): Promise<NamedFile> {
    const document = context.read(({ db, now }) => {
      const text = choices.text && publicText(db, choices.text);
      const composed = compose(subjectToExport(db, subject, choices, now), { ...choices, text }, clubDay(db, now));
      return isRehearsal(db) ? markedAsRehearsal(composed) : composed;
    });
    context.progress(1, 2);
    const file = await writeFile(document, choices);
    context.progress(2, 2);
    return file;
  },

  async publish({ folder, language, findable }: Publishing, context: FileContext): Promise<{ pages: number }> {
    const files = context.read(({ db, now }) =>
      siteFiles(publicView(db), { language, now, findable: findable ?? readSiteSettings(db).findable }),
    );
    await writeSite(folder, files, context.progress);
    return { pages: [...files.keys()].filter((name) => name.endsWith('.html')).length };
  },
};
