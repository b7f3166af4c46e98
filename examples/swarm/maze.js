export const COLUMNS = 200;
export const ROWS = 125;

export const cellAt = (x, y) => Math.floor(y) * COLUMNS + Math.floor(x);
export const placeOf = (cell) => ({ x: cell % COLUMNS, y: Math.floor(cell / COLUMNS) });

/** A border, and upright walls with gaps in them. */
export function isWall(cell) {
  const { x, y } = placeOf(cell);
  if (x === 0 || y === 0 || x === COLUMNS - 1 || y === ROWS - 1) return true;
  return x % 25 === 0 && (y + x * 1.4) % 50 > 12;
}

/** A breadth-first search from the goal. For each cell, it gives the next one on the way there. */
export function pathfind(goal) {
  const next = new Int32Array(COLUMNS * ROWS).fill(goal);
  const reached = [goal];
  for (const cell of reached) {
    for (const neighbour of [cell - 1, cell + 1, cell - COLUMNS, cell + COLUMNS]) {
      if (isWall(neighbour) || reached.includes(neighbour)) continue;
      reached.push(neighbour);
      next[neighbour] = cell;
    }
  }
  return next;
}
