// Which way a stick points, whether it is a controller's or the one drawn on the case.

const DIRECTIONS = { up: [0, -1], down: [0, 1], left: [-1, 0], right: [1, 0] };
const TURNING_MARGIN = 1.3;

/**
 * The way that a stick at [x, y] leans, given the way that it leant before. It must lean further,
 * out of 1, to press than to let go. The gap is for trembling thumbs.
 */
export function leaning([x, y], before, [toPress, toLetGo]) {
  const reach = (key) => x * DIRECTIONS[key][0] + y * DIRECTIONS[key][1];
  const [nearest] = Object.keys(DIRECTIONS).sort((a, b) => reach(b) - reach(a));
  if (before && reach(before) > Math.max(toLetGo, reach(nearest) / TURNING_MARGIN)) return before;
  return reach(nearest) > toPress ? nearest : undefined;
}
