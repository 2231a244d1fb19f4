export const opponents = {
  title: 'Gegner',
};
