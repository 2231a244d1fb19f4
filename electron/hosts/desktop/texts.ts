import '../../../core/text/translate.ts';
import i18next from 'i18next';

/** The texts of menus and dialogs, in the language that i18next was last set to. */
export const t = i18next.getFixedT(null, 'shell');
