export const rehearsalRefusals = {
  'in-rehearsal': 'Das gehört nicht zum Probelauf und ginge mit ihm verloren; beende ihn zuerst.',
  'no-rehearsal': 'Es läuft kein Probelauf.',
  'nothing-to-rehearse': 'Hier ist alles gespielt oder archiviert, also gibt es nichts zu proben.',
  'phones-are-on':
    'Schalte zuerst die Handys ab, damit kein echtes Ergebnis im Probelauf landet. Du kannst sie darin wieder einschalten.',
  'rehearsal-stuck': '„{{name}}“ kommt von selbst nicht weiter; prüfe, ob es genug Teilnehmer für seinen Modus hat.',
  'rehearsal-app-only': 'Einen Probelauf gibt es nur in der App.',
};
