/** The shares of the height kept for the score and the referee's calls, and for the panels or a caption. They may cover the table's rim. */
export const MARGINS = {
  playing: { top: 0.19, bottom: 0.225 },
  watching: { top: 0.19, bottom: 0.1 },
  show: { top: 0.11, bottom: 0.15 },
};
