export const safetyRefusals = {
  'backup-unreadable/migration':
    'Dieser Sicherung fehlt etwas, das ihre Version immer gespeichert hat; es wurde nichts wiederhergestellt ({{detail}}).',
  'backup-too-large': 'Diese Sicherung wäre entpackt größer als {{gigabytes}} GB; es wurde nichts wiederhergestellt.',
  'copy-folder': 'Gib den ganzen Pfad eines vorhandenen Ordners an, der außerhalb des Vereinsordners liegt.',
  'copy-app-only': 'Eine zweite Kopie richtest du in der laufenden App ein.',
  'copy-gone': 'Die Kopie liegt nicht mehr in „{{folder}}“. Wenn das ein Stick ist, steck ihn wieder ein.',
  'copy-slow': '„{{folder}}“ ist so langsam, dass die Kopie mehr als eine Minute zurückliegt.',
};
