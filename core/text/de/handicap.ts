export const handicap = {
  title: 'Vorgabe',
};
