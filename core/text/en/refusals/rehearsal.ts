export const rehearsalRefusals = {
  'in-rehearsal': 'This is not part of the rehearsal and would be lost with it; end the rehearsal first.',
  'no-rehearsal': 'No rehearsal is running.',
  'nothing-to-rehearse': 'Everything here is played or archived, so there is nothing to rehearse.',
  'phones-are-on':
    'Turn the phones off first, so that no real result lands in the rehearsal. You can turn them on in it.',
  'rehearsal-stuck': '“{{name}}” cannot go on by itself; see that it has enough entrants for its format.',
  'rehearsal-app-only': 'Only the app can rehearse.',
};
