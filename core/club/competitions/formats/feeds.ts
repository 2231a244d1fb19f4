import type { Feed } from '../stage.ts';

interface Fed {
  readonly feed?: Feed;
  readonly moreFeeds?: readonly Feed[];
}

/** Every way into a stage; none for the first. */
export const feedsOf = ({ feed, moreFeeds = [] }: Fed): Feed[] => (feed ? [feed, ...moreFeeds] : []);

export const feedFrom = (stage: Fed | undefined, source: number | undefined): Feed | undefined =>
  stage && feedsOf(stage).find(({ from }) => from === source);

export const hasSeveralFeeds = (stage: Fed): boolean => feedsOf(stage).length > 1;
