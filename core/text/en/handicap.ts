export const handicap = {
  title: 'Handicap',
};
