import { html } from 'hono/html';
import { LANGUAGES } from '../../../core/language.ts';
import { translate } from '../../../core/text/translate.ts';

/** The page for a visitor without the secret. It is in every language, so as not to reveal the club's setting. */
export const closedPage = (): ReturnType<typeof html> => html`<!doctype html>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta name="color-scheme" content="light dark">
<link rel="icon" href="data:,">
<title>Tipp Club</title>
<body style="font: 1.1rem/1.5 system-ui, sans-serif; max-width: 36rem; margin: 4rem auto; padding: 0 1rem">
${LANGUAGES.map(
  (language) => html`<section lang="${language}" style="margin-bottom: 3rem">
<h1 style="font-size: 1.5rem">${translate(language, 'common:closed.title')}</h1>
<p>${translate(language, 'common:closed.text')}</p>
</section>`,
)}`;
