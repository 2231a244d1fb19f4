/** The app's light palette, for files that leave it. */
export const COLOURS = {
  paper: '#ffffff',
  ink: '#17211c',
  soft: '#55615a',
  line: '#d3d6cd',
  felt: '#136c3a',
  shade: '#e1f2e6',
  stripe: '#f5f5f0',
  lost: '#fbece9',
} as const;
