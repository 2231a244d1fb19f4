export const eventRefusals = {
  'set-in-main': 'Das gilt für alle Wettbewerbe in der Halle und wird in „{{name}}“ eingestellt.',
  'has-sides': 'An „{{name}}“ hängen weitere Wettbewerbe; nimm sie zuerst heraus oder lösche sie.',
  'joins-itself': '„{{name}}“ kann die Halle nicht mit sich selbst teilen; wähle einen anderen Wettbewerb.',
  'event-full': 'Eine Veranstaltung hat höchstens {{most}} Wettbewerbe.',
  'no-such-tables': 'Die Platten {{from}} bis {{to}} lassen sich nicht reservieren, denn es gibt 1 bis {{count}}.',
  'announcement-too-long': 'Eine Durchsage darf {{most}} Zeichen haben.',
  'invalid-days/hours': 'Bei mehreren Tagen braucht jeder Beginn und Ende, und beim {{date}} fehlt eines.',
  'invalid-days/order': 'Jeder weitere Tag braucht ein eigenes Datum nach dem {{date}}.',
  'invalid-days/overlap': 'Jeder Tag muss enden, bevor der nächste beginnt.',
  'nothing-to-call/later':
    'Die nächsten Spiele sind am {{date}}. Soll eines jetzt stattfinden, rufe es über sein Menü auf.',
  'name-taken/event': '„{{name}}“ ist eine ganze Veranstaltung; nenne einen ihrer Wettbewerbe, etwa „{{main}}“.',
};
