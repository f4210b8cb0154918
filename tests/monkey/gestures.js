// Real touches, which the browser's own gesture recogniser sees. Each is a list of protocol events.
const down = (...touchPoints) => ({ type: "touchStart", touchPoints });
const move = (...touchPoints) => ({ type: "touchMove", touchPoints });
const up = (...touchPoints) => ({ type: "touchEnd", touchPoints });
const below = (point, pixels) => ({ ...point, y: point.y + pixels });

export const GESTURES = {
  tap: (at) => [down(at), up()],
  "double tap": (at) => [down(at), up(), down(at), up()],
  slide: (at) => [down(at), move(below(at, 20)), up()],
  drag: (at) => [down(at), move(below(at, 120)), up()],
  "two fingers": (at, other) => [down(at), down(at, other), up(at), up()],
  cancelled: (at) => [down(at), { type: "touchCancel", touchPoints: [] }],
};
