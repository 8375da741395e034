/** The size of the difference, as a share of the size of what was expected. */
export const error = (ours, theirs) =>
  Math.hypot(...ours.map((value, index) => value - theirs[index])) / Math.hypot(...theirs);
