export const puzzles = {
  title: 'Puzzles',
};
