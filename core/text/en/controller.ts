export const controller = {
  connecting: 'Connecting…',
  offline: 'No connection. The match waits for you; trying again…',
  connected: 'You are in. Look at the big screen.',
  pause: 'Pause',
  resume: 'Play on',
  pull: 'Pull back and let go',
  loft: 'Loft',
  curl: 'Curl',
  dive: { up: 'Dive up', down: 'Dive down', left: 'Dive left', right: 'Dive right' },
} as const;
