export const eventRefusals = {
  'set-in-main': 'That holds for all competitions in the hall, and is set in “{{name}}”.',
  'has-sides': '“{{name}}” holds the hall for other competitions; take those out or delete them first.',
  'joins-itself': '“{{name}}” cannot share the hall with itself; choose another competition.',
  'event-full': 'An event holds at most {{most}} competitions.',
  'no-such-tables': 'Tables {{from}} to {{to}} cannot be reserved, since they are numbered from 1 to {{count}}.',
  'announcement-too-long': 'An announcement may have {{most}} characters.',
  'invalid-days/hours': 'With several days each needs a start and an end, and {{date}} lacks one.',
  'invalid-days/order': 'Each further day needs a date of its own, after {{date}}.',
  'invalid-days/overlap': 'Each day must end before the next one starts.',
  'nothing-to-call/later': 'The next matches are on {{date}}. To play one now, call it from its menu.',
  'name-taken/event': '“{{name}}” is a whole event; name one of its competitions, such as “{{main}}”.',
};
