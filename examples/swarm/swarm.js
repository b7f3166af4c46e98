import { cellAt, COLUMNS, isWall, pathfind, placeOf, ROWS } from './maze.js';

const DRONES = 300;
const CELL_PIXELS = 4;
/** Left alone for this long, the beacon moves by itself. */
const BEACON_SECONDS = 3;
const WALLS = Array.from({ length: COLUMNS * ROWS }, (_, cell) => cell).filter(isWall);

function freeCell() {
  const cell = Math.floor(Math.random() * COLUMNS * ROWS);
  return isWall(cell) ? freeCell() : cell;
}

/** Drones move one cell in a tick, and are drawn between their last two. */
export function swarm(engine, canvas) {
  const context = canvas.getContext('2d');
  const drones = Array.from({ length: DRONES }, freeCell).map((cell) => ({ cell, before: cell }));
  let beacon = freeCell();
  let route = pathfind(beacon);
  let secondsStill = 0;
  let clicked = null;

  canvas.addEventListener('pointerdown', ({ offsetX, offsetY }) => {
    const cellsPerPixel = COLUMNS / canvas.clientWidth;
    const cell = cellAt(offsetX * cellsPerPixel, offsetY * cellsPerPixel);
    if (cell < COLUMNS * ROWS && !isWall(cell)) clicked = cell;
  });

  function moveBeacon() {
    secondsStill += engine.tickInterval;
    if (clicked === null && secondsStill < BEACON_SECONDS) return;
    beacon = clicked ?? freeCell();
    clicked = null;
    secondsStill = 0;
    route = engine.span('pathfind', () => pathfind(beacon));
  }

  function moveDrones() {
    for (const drone of drones) {
      drone.before = drone.cell;
      if (drone.cell === beacon) drone.before = drone.cell = freeCell();
      else drone.cell = route[drone.cell];
    }
  }

  function drawSquare({ x, y }, cells = 1) {
    const [size, offset] = [cells * CELL_PIXELS, (cells - 1) / 2];
    context.fillRect((x - offset) * CELL_PIXELS, (y - offset) * CELL_PIXELS, size, size);
  }

  function drawMaze() {
    context.clearRect(0, 0, canvas.width, canvas.height);
    context.fillStyle = '#4a5160';
    for (const cell of WALLS) drawSquare(placeOf(cell));
    context.fillStyle = '#ffb454';
    drawSquare(placeOf(beacon), 4);
  }

  function drawDrones(share) {
    context.fillStyle = '#8fc1ff';
    for (const { before, cell } of drones) {
      const [from, to] = [placeOf(before), placeOf(cell)];
      drawSquare({ x: from.x + (to.x - from.x) * share, y: from.y + (to.y - from.y) * share });
    }
  }

  return {
    server: {
      runThinkFunctions() {
        engine.span('moveBeacon', moveBeacon);
        engine.span('moveDrones', moveDrones);
        engine.counter('Seconds since the beacon moved', secondsStill);
      },
    },
    client: {
      render(interpolation) {
        engine.span('drawMaze', drawMaze);
        engine.span('drawDrones', () => drawDrones(interpolation));
      },
    },
  };
}
