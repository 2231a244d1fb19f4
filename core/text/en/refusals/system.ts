export const systemRefusals = {
  'foreign-page': 'Only Tipp Club’s own page may make this request.',
  'too-large': 'This is larger than the {{megabytes}} MB that Tipp Club accepts.',
  'logo-too-large/pixels': '“{{name}}” is too large for a logo, which may have {{megapixels}} million pixels.',
  unprintable:
    'No font of Tipp Club has {{characters}}, first found in “{{text}}”; change the text, or print boxes instead.',
  'cannot-open': '“{{path}}” could not be read ({{cause}}).',
  restoring: 'A backup is being restored; try again in a moment.',
  'database-sound': 'The club’s database is in order, so it was not set aside.',
  'database-failed': '“{{file}}” could not be used and has been left as it is ({{detail}}).',
  'backup-unreadable': 'That file is damaged or is no Tipp Club backup, so nothing was restored.',
  'backup-newer': 'That backup was made by a newer Tipp Club; update Tipp Club to restore it.',
  'unknown-backup': 'There is no backup “{{name}}”.',
  'wrong-secret': 'This address no longer opens the club; use the one that Tipp Club printed when it started.',
  'unreadable-request': 'The request’s body is not MessagePack.',
  'desktop-only': 'Only the desktop app can do this.',
  'no-video-encoder':
    'This computer or browser cannot encode video with sound, so no clip was made; try the desktop app or a current Chrome, Edge or Firefox.',
  'clip-interrupted': 'The graphics card was interrupted, so no clip was made; try again.',
  'invalid-input': 'The input is not valid ({{cause}}).',
  fault: 'Something went wrong, and nothing was changed ({{cause}}).',
  'unknown-call': 'There is no call “{{name}}”.',
  'app-only': 'The page for phones needs the running app.',
  'unknown-network': 'This computer is not connected to a network as {{address}}.',
  'port-in-use': 'Port {{port}} is already in use by another program.',
  'cannot-listen': 'Port {{port}} cannot be opened ({{message}}).',
  'database-damaged':
    'The club’s database “{{file}}” is damaged and has been left as it is; restore a backup in the app.',
  'database-missing':
    'The club’s database “{{file}}” is missing or empty although there are backups of it; restore one in the app.',
  'database-foreign':
    '“{{file}}” is another program’s database and has been left as it is; choose another folder or move it away.',
  'database-newer':
    '“{{file}}” was saved by a newer Tipp Club and has been left as it is; update Tipp Club to open it.',
  'database-locked': 'Another program has locked “{{file}}”, so nothing was changed; close that program and try again.',
  'database-read-only':
    '“{{file}}” cannot be written, so nothing was changed; allow writing to its folder and the files in it, then try again.',
  'disk-full': 'The disk that holds “{{file}}” is full, so nothing was changed; free some space and try again.',
  'disk-failed':
    'The disk that holds “{{file}}” did not answer, so nothing was changed; check that it is connected and has space, then try again.',
  'connection-lost': 'Tipp Club is not answering; start it again, then try once more.',
  'database-missing/empty':
    'The club’s database “{{file}}” is an empty file; restore a backup in the app, or start an empty club there.',
  'database-lost':
    'The club’s database “{{file}}” was deleted or replaced while it was open. All that was saved so far has been rescued; restore the newest backup to carry on.',
  'database-lost/unrescued':
    'The club’s database “{{file}}” was deleted or replaced while it was open, and could not be rescued; restore a backup.',
};
