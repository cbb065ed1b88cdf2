/** A plan is a scene as an adventure's source gives it. Its measures are squares, and a room is `[x, y, width, height]`. */
export const SQUARE = 100;

// CONST.WALL_DOOR_TYPES and CONST.WALL_DOOR_STATES.
const DOORS = { door: { door: 1, ds: 0 }, locked: { door: 1, ds: 2 }, secret: { door: 2, ds: 0 } };

export const times = (count) => Array.from({ length: count }, (_, at) => at);

function edgesOf([x, y, width, height]) {
  return [
    ...[y, y + height].flatMap((row) => times(width).map((at) => [x + at, row, x + at + 1, row])),
    ...[x, x + width].flatMap((column) => times(height).map((at) => [column, y + at, column, y + at + 1])),
  ];
}

/** Every wall and opening as `{ line, kind }`. Walls that continue one another are joined. */
export function linesOf({ rooms = [], doors = [] }) {
  const edges = new Map(
    rooms
      .filter(({ open }) => !open)
      .flatMap(({ area }) => edgesOf(area))
      .map((line) => [String(line), line]),
  );
  for (const { line, kind } of doors) {
    if (kind !== "arch" && !DOORS[kind]) throw new Error(`"${kind}" is not a kind of door`);
    const [x, y, toX, toY] = line;
    for (const edge of edgesOf([x, y, toX - x, toY - y]))
      if (!edges.has(String(edge))) throw new Error(`the door at ${line} is not in a wall`);
    for (const edge of edgesOf([x, y, toX - x, toY - y])) edges.delete(String(edge));
  }
  const walls = [];
  for (const [x, y, toX, toY] of [...edges.values()].sort((a, b) => a[0] - b[0] || a[1] - b[1])) {
    const before = walls.find(
      (wall) => wall[2] === x && wall[3] === y && (wall[0] === toX || wall[1] === toY),
    );
    if (before) before.splice(2, 2, toX, toY);
    else walls.push([x, y, toX, toY]);
  }
  return [...walls.map((line) => ({ line, kind: "wall" })), ...doors];
}

/** The data of Foundry's walls and doors. */
export const wallsOf = (plan) =>
  linesOf(plan)
    .filter(({ kind }) => kind !== "arch")
    .map(({ line, kind }) => ({ c: line.map((at) => at * SQUARE), ...DOORS[kind] }));
