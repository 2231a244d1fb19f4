export const safetyRefusals = {
  'backup-unreadable/migration':
    'That backup lacks something that its release always stored, so nothing was restored ({{detail}}).',
  'backup-too-large': 'That backup would be larger than {{gigabytes}} GB once unpacked, so nothing was restored.',
  'copy-folder': 'Give the whole path of a folder that is there, and that is outside the club’s own folder.',
  'copy-app-only': 'A second copy is set up in the running app.',
  'copy-gone': 'The copy is no longer in “{{folder}}”. If that is a stick, plug it in again.',
  'copy-slow': '“{{folder}}” is so slow that the copy is more than a minute behind.',
};
