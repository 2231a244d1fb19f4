export const filesRefusals = {
  'file-too-large': 'The file is larger than {{megabytes}} MB, the most that can be imported at once.',
  'file-too-large/unpacked':
    'Unpacked, the workbook is larger than {{megabytes}} MB, the most that can be imported at once.',
  'file-too-large/cells':
    'The file reaches over more than {{most, number}} cells, the most that can be imported at once; delete what stands far outside the table.',
  'file-too-large/contents':
    'The file holds more text, formulas or formatting than can be imported at once; copy the table’s values into a new file.',
  'too-many-rows': 'The file has more than {{most, number}} rows, the most that can be imported at once.',
  'too-many-players': 'The file names more than {{most, number}} players, the most that can be imported at once.',
  'not-a-table': 'The file is neither readable text nor a workbook; save it as XLSX or as CSV in UTF-8.',
  'not-a-table/archive':
    'The file is an archive or another program’s document, not a workbook; save it as XLSX or CSV.',
  'old-workbook':
    'This workbook has a password, is damaged, or is older than Excel 97; save it as XLSX without a password, or as CSV.',
  'workbook-damaged': 'The workbook is damaged or incomplete; open it in your spreadsheet and save it again as XLSX.',
  'unknown-worksheet': 'The file has no worksheet “{{name}}” to import.',
  'unknown-worksheet/others': 'The file has no worksheet “{{name}}” to import, only {{names}}.',
  'file-empty': 'The file is empty.',
  'file-empty/results': 'The file has a header, but no fixtures below it.',
  'file-empty/players': 'The file has a header, but no names below it.',
  'no-results':
    'No results were found, since no header names the two sides; put “Home”, “Away” and “Result” above the columns.',
  'no-header':
    'No header says what the columns hold; put “Home”, “Away” and “Result” above results, or “Name” (or “First name” and “Last name”) above players.',
  'unknown-value': 'No row has “{{value}}” in a column that is not read, or as a heading above it.',
  'unknown-name': 'The file has no name “{{name}}”.',
  'merge-unknown': '“{{name}}” is to be merged, but the file has no such name.',
  'name-taken/undrawn':
    '“{{name}}” is not drawn yet, so it has no fixtures to fill; draw it first, or choose another name.',
  'fixture-has-games/row': 'A meeting of teams is entered game by game, so give each game a row with its two players.',
  'other-start': 'The file gives {{inFile}} as goals of start, but this match starts at {{start}}.',
  'already-imported':
    'This file is already imported as “{{name}}”, and a second league would count its results twice; use that name, or ask for a copy.',
  'already-imported/results':
    '“{{name}}” has these results already, and they would count twice in the ratings; leave them there, or ask for a copy.',
  'no-fixtures': 'A league needs at least one fixture.',
  'not-a-league': '“{{name}}” is not a league with one table of players.',
  'sheet-not-offered': '“{{title}}” has no sheet “{{sheet}}”, only {{offered}}.',
  'format-not-offered': 'The sheet “{{sheet}}” cannot be written as {{format}}, only as {{offered}}.',
  'no-certificates': 'Nobody has earned a place from 1 to {{places}}, so there is no certificate to print.',
  'too-long-for-pdf':
    'That is more than the {{most, number}} rows a PDF takes; choose a shorter sheet, or another format.',
  'not-a-table/markup': 'The file is a web page or XML; open it in your spreadsheet and save it as XLSX or CSV.',
  'not-a-table/json': 'The file begins like JSON, but is damaged or incomplete.',
  doubles:
    'The file holds doubles, but does not say who plays with whom; choose a column for each of the four players.',
  'doubles/into-singles': 'The file holds doubles, and “{{name}}” is a league of singles; choose another name.',
  'doubles/expected': '“{{name}}” is a league of doubles, but not every side in the file is a pair.',
  'adjust-unknown': 'Points are to be adjusted for “{{name}}”, but the table has no such name.',
  'sheet-not-offered/calendar': '“{{title}}” has no fixture with a date, so there is no calendar.',
  'column-missing': 'No column is chosen for “{{role}}”.',
  'column-twice': 'Column {{column}} is chosen for two things.',
  'unknown-column': 'The file does not have all of the chosen columns ({{columns}}).',
  'next-season':
    'The file begins on {{start}}, well after the end of “{{name}}”, and looks like the next season; choose another name, or say that it is the same season.',
  'changed-meanwhile':
    'The competition or its players were changed while the file was being imported, so nothing was stored; import it again.',
  'handover-damaged': 'The hand-over file is damaged or incomplete; ask for it again.',
  'handover-damaged/other': 'The file is packed like a hand-over file, but is not one.',
  'handover-newer':
    'The hand-over file is from a newer Tipp Club (format {{format}}, and this one reads {{known}}); update the app.',
  'handover-too-large': 'The competition has more than {{most, number}} fixtures, the most that can be handed over.',
  'handover-too-large/unpacked':
    'Unpacked, the file is larger than {{megabytes}} MB, the most that can be imported at once.',
  'handover-too-large/replays':
    'With its replays the competition takes more than {{megabytes}} MB, the most that can be handed over.',
  'handover-conflict': 'This was changed both here and in the file: {{about}}; choose which counts.',
  'site-folder': 'Give the full path of the folder that the site is to be written to.',
  'site-file-in-the-way':
    '“{{folder}}” has a file “{{name}}” that Tipp Club did not write, so nothing was published; move it, or choose another folder.',
  'cannot-save': 'Cannot write “{{path}}”: {{cause}}.',
  'cannot-open/input': 'Cannot read “{{path}}”: {{cause}}.',
};
