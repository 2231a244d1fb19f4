/** What to say of a drill's score. A first score is the best so far, but nothing scored is no reason for praise. */
export function remarkOn(score: number, best: number | undefined): 'none' | 'newBest' | 'best' {
  if (best && score <= best) return 'best';
  return score > 0 ? 'newBest' : 'none';
}
