export const phonesRefusals = {
  'no-right': 'Dieser Code gilt hier nicht. Bitte die Turnierleitung um einen neuen.',
  'no-right/desk':
    'Die Turnierleitung erwartet keinen Meldetisch. Wähle am Laptop „Handys“ und dann „Meldetisch zulassen“.',
  'no-right/action': 'Das erlaubt dieser Code nicht.',
  'no-right/match': 'Dieses Spiel gehört nicht zu diesem Code. Sag das Ergebnis der Turnierleitung.',
  'no-right/correction': 'Dieser Meldetisch darf keine Ergebnisse korrigieren.',
  'no-right/check-in': 'Dieser Check-in kam nicht von diesem Handy. Nur die Turnierleitung kann ihn zurücknehmen.',
  'no-right/off': 'Die Turnierleitung hat das Melden per Handy ausgeschaltet.',
  'no-right/over': 'Alles ist gespielt, es lässt sich nichts mehr senden.',
  'no-right/played': 'Dieses Spiel braucht dein Handy nicht mehr. Scanne für ein neues den Code auf dem Bildschirm.',
  'no-right/replaced': 'Ein anderes Handy oder ein anderer Tab spielt jetzt für dich.',
  'too-many-waiting': 'Die Turnierleitung muss erst die früheren Ergebnisse von hier ansehen. Sende dieses danach.',
  'match-gone': 'Dieses Spiel gibt es in dieser Besetzung nicht mehr, deshalb kann das Ergebnis nicht zählen.',
  'no-real-table': 'Eine echte Platte mit der Nummer {{table}} gibt es nicht.',
  'desk-gone': 'Dieser Meldetisch fragt nicht mehr an. Er soll es noch einmal versuchen.',
};
