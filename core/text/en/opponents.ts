export const opponents = {
  title: 'Opponents',
};
