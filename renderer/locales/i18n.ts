import '../../core/text/translate.ts';
import i18next from 'i18next';
import { setI18n } from 'react-i18next';
import { systemLanguage } from './language.ts';

setI18n(i18next);
void i18next.changeLanguage(systemLanguage());
