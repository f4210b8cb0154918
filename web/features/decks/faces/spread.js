/** @typedef {{ start: number[], size: number[], fixed?: boolean }} Box Each as x and then y. */

const GAP = 3;
const AXES = [0, 1];

/**
 * The start nearest to `wanted` that has a length inside the room.
 * @param {number} wanted
 * @param {number} length
 * @param {Box} room
 * @param {number} axis
 */
const inside = (wanted, length, { start, size }, axis) =>
  Math.max(start[axis], Math.min(wanted, start[axis] + size[axis] - length));

/**
 * Puts one of two boxes just before the other along an axis, and says what that costs.
 * @param {Box[]} boxes
 * @param {number} first
 * @param {number} axis
 * @param {Box} room
 */
function inLine(boxes, first, axis, room) {
  const moved = structuredClone(boxes);
  const [before, after] = [moved[first], moved[1 - first]];
  const step = before.size[axis] + GAP;
  const [keepingBefore, keepingAfter] = [before.start[axis], after.start[axis] - step];
  const length = step + after.size[axis];
  let start = inside((keepingBefore + keepingAfter) / 2, length, room, axis);
  if (before.fixed || after.fixed) start = before.fixed ? keepingBefore : keepingAfter;
  [before.start[axis], after.start[axis]] = [start, start + step];
  const fits = length <= room.size[axis] && inside(start, length, room, axis) === start;
  const distance = Math.abs(start - keepingBefore) + Math.abs(start - keepingAfter);
  return { moved, fits, distance };
}

/**
 * Where the labels of one or two turned cards go: near their cards, inside the room, and clear of
 * each other if the room allows.
 * @param {Box[]} wanted
 * @param {Box} room
 * @returns {Box[]}
 */
export function spread(wanted, room) {
  const boxes = wanted.map((box) => {
    const start = AXES.map((axis) => inside(box.start[axis], box.size[axis], room, axis));
    return box.fixed ? box : { ...box, start };
  });
  const [a, b] = boxes;
  const overlapOn = (/** @type {number} */ axis) =>
    a.start[axis] < b.start[axis] + b.size[axis] && b.start[axis] < a.start[axis] + a.size[axis];
  if (!b || !AXES.every(overlapOn)) return boxes;
  const ways = AXES.flatMap((axis) => [0, 1].map((first) => inLine(boxes, first, axis, room)));
  return ways.filter(({ fits }) => fits).sort((x, y) => x.distance - y.distance)[0]?.moved ?? boxes;
}
