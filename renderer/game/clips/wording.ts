import i18next from 'i18next';
import { fileName } from '../../../core/files/file-name.ts';
import type { Moment } from '../../../core/game/show/moment.ts';
import type { Language } from '../../../core/language.ts';
import { translate } from '../../../core/text/translate.ts';
import { bySide } from '../../../core/vocabulary.ts';
import type { Teams } from '../report/teams.ts';
import { captionOf } from '../show/caption.ts';
import type { Reel } from '../viewer/reel.ts';
import type { Titles } from './titles.ts';

export function titlesOf(moment: Moment, teams: Teams, language: Language): Titles {
  const { side, score, minute } = moment;
  const names = bySide((each) => teams[each].name);
  return {
    ...captionOf(moment, names, i18next.getFixedT(language, 'show')),
    teams,
    kit: teams[side].kit,
    score: `${score.home}:${score.away}`,
    minute: translate(language, 'report:minute', { minute }),
  };
}

/** Such as "Anna v Ben - Goal 2-1.mp4". */
export function clipName({ moments, teams }: Reel, extension: string, language: Language): string {
  const [first, second] = moments;
  const pairing = translate(language, 'viewer:clip.pairing', { home: teams.home.name, away: teams.away.name });
  const what =
    first && !second
      ? translate(language, `viewer:clip.kinds.${first.kind}`, { ...first.score, minute: first.minute })
      : translate(language, 'show:highlights');
  return fileName(pairing, extension, what);
}
