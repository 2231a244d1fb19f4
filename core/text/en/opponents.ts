/** What the twelve say, and what scouting finds. `won` and `lost` are from the computer's side. */
export const opponents = {
  says: '“{{line}}”',
  scouting: 'Scouting',
  unscouted: 'Play {{name}} once, and your scout will know a weakness.',
  windup: {
    table: 'The Pink Playmat',
    before: 'Wheee! Somebody wound me up! Which goal is mine?',
    won: 'I won? I won! What did I press?',
    drawn: 'The same for both! Again, again!',
    lost: 'That was fu-u-u-n… could someone turn my key?',
    weakness:
      'Its spring runs down. Wait five seconds before you shoot: it forgets its wall, and its keeper rolls to a post.',
  },
  rusty: {
    table: 'The Scrapyard',
    before: 'Creak. In my day the ball had even more corners.',
    won: 'Old iron, they said. Klonk!',
    drawn: 'Level. Nothing fell off, so I am content.',
    lost: 'I was only resting my hinges.',
    weakness:
      'It dozes off. Aim away from its goal for a second: it takes its wall off and its keeper leaves. Then turn and shoot.',
  },
  cannon: {
    table: 'The Firing Range',
    before: 'Tactics? My tactic is BOOM.',
    won: 'BOOM! And if in doubt, more BOOM!',
    drawn: 'A draw? Who wet my powder?',
    lost: 'Pfffft. That was a dud.',
    weakness: 'It cannot lift the ball. Lay your wall down every time, and hardly a shot gets past.',
  },
  beginner: {
    table: 'The Training Ground',
    before: 'Hello! I have read the whole manual. Twice!',
    won: 'Blip! That was on page nine!',
    drawn: 'The manual calls this “a draw”. How exciting!',
    lost: 'Oh. That was not in the manual.',
    weakness:
      'It never curls a shot, and loses the colour on four placing kicks in ten. Be patient: the ball comes back.',
  },
  padlock: {
    table: 'The Vault',
    before: 'This goal is locked, and I have swallowed the key.',
    won: 'Access denied. Have a nice day.',
    drawn: 'Nothing was stolen. That will do.',
    lost: 'Who told you the combination?',
    weakness:
      'Its keeper locks on to your aim. Aim at one corner for three seconds, until he has gone there, and then shoot quickly at the other.',
  },
  catapult: {
    table: 'The Rock Pool',
    before: 'Why go through when you can go over? Snip, snap.',
    won: 'What goes up must come down. In your net.',
    drawn: 'High tide, low tide. It evens out.',
    lost: 'I am not cross. I am always this red.',
    weakness:
      'It measures every kick by a wall close to the ball. Stand yours far back, at your penalty area, and its kicks go astray.',
  },
  club: {
    table: 'The Breakfast Bar',
    before: 'Come in, sit down! I am just warming up.',
    won: 'Ping! You are toast.',
    drawn: 'Evenly browned on both sides.',
    lost: 'Butter side down again.',
    weakness:
      'Its hand is not steady, so it often misses from afar. Take care not to lose the ball near your own goal.',
  },
  corkscrew: {
    table: 'The Wine Cellar',
    before: 'Straight lines are so terribly dull, darling.',
    won: 'A fine vintage, with a twist at the finish.',
    drawn: 'Round and round, and back where we began.',
    lost: 'Corked! The room is spinning.',
    weakness:
      'It gets dizzy. Swing your aim from corner to corner four times: its keeper reels to the near post, and the far one is open.',
  },
  league: {
    table: 'The Power Station',
    before: 'I have had a bright idea. It involves beating you.',
    won: 'Brilliant, if I say so myself.',
    drawn: 'Plus and minus. The circuit is closed.',
    lost: 'I seem to have blown a fuse.',
    weakness: 'Its keeper needs a fifth of a second. Walk the ball into the penalty area, where no wall is allowed.',
  },
  clockwork: {
    table: 'The Clock Tower',
    before: 'You are four seconds late. Shall we begin?',
    won: 'Precisely on schedule.',
    drawn: 'Time is up, and nothing is settled. How untidy.',
    lost: 'Most alarming. I must be running slow.',
    weakness: 'It needs everything to keep still. Slide your keeper to and fro until it kicks, and its hand shakes.',
  },
  champion: {
    table: 'The Throne Room',
    before: 'You may approach. Mind the chrome.',
    won: 'The crown stays on. It is screwed on.',
    drawn: 'We are not amused, but we are not beaten.',
    lost: 'A scratch! On my finish!',
    weakness: 'It trusts its memory. After three shots alike from one place it expects a fourth, so play another kind.',
  },
  mainframe: {
    table: 'The Grid',
    before: 'I have played this match nine million times. You won twice.',
    won: 'Result as computed. Thank you for your data.',
    drawn: 'Rounding error detected.',
    lost: 'Does not compute. Does not compute. Well played.',
    weakness:
      'It computes every shot for every foot. Change your foot four times before you shoot: it overloads, drops its guard, and botches its next kicks.',
  },
} as const;
