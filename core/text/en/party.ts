export const party = {
  title: 'Party',
};
