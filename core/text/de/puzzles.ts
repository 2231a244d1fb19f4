export const puzzles = {
  title: 'Rätsel',
};
