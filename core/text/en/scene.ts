export const scene = {
  table: 'The table, with the pitch, the figures and the ball',
  missing: {
    title: 'The table cannot be shown here',
    text: 'It needs 3D graphics (WebGL 2), which this computer or browser does not offer. Switch on hardware acceleration or update the graphics driver. Competitions, typed results and exports all work without it.',
  },
  lost: {
    title: 'The picture will be back in a moment',
    text: 'The graphics card was interrupted. Your match is not lost: if the picture stays away, leave the match and resume it from the start screen.',
  },
  ball: {
    'black-white': { name: 'White and black', white: 'White', black: 'Black' },
    'red-yellow': { name: 'Yellow and red', white: 'Yellow', black: 'Red' },
  },
  places: { 'living-room': 'Living room', 'club-room': 'Club room', hall: 'Championship hall' },
  cameras: { 'whole-table': 'Whole table', broadcast: 'Broadcast', overhead: 'Overhead', kicker: 'Behind the kicker' },
  qualities: { auto: 'Automatic', low: 'Low', medium: 'Medium', high: 'High' },
  motions: { system: 'As the system', full: 'Full', reduced: 'Reduced' },
  settings: {
    place: 'Place',
    camera: 'Camera',
    ball: 'Ball',
    quality: 'Picture quality',
    qualityHint: 'Automatic steps down when the game does not run smoothly.',
    motion: 'Camera motion',
    motionHint: 'With reduced motion the camera cuts instead of flying.',
    volume: 'Table and referee',
    crowdVolume: 'Crowd and room',
    muted: 'Mute',
  },
} as const;
