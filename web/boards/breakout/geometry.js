// Where everything stands in the picture of Break Out.

/** @import { Layout, Point } from "../types.js" */

export const CELL = 100;
export const SIDE = 5;
export const COLUMNS = "abcde";
export const WALL = { x: 86, y: 140, width: CELL * SIDE, height: CELL * SIDE };
export const GROUND = WALL.y + WALL.height;
export const WIDTH = WALL.width + 2 * WALL.x;
export const HEIGHT = GROUND + 96;

/** The middle of a cell of the wall, numbered in reading order. @type {(cell: number) => Point} */
export const centreOf = (cell) => ({
  x: WALL.x + ((cell % SIDE) + 0.5) * CELL,
  y: WALL.y + (Math.floor(cell / SIDE) + 0.5) * CELL,
});

/** @type {(column: number) => Point} */
export const perchOf = (column) => ({ x: centreOf(column).x, y: WALL.y - 34 });

/** @type {(side: number) => Point} the left pod for -1, the right one for 1 */
export const podAt = (side) => ({ x: WIDTH / 2 + side * (WIDTH / 2 - 48), y: GROUND + 28 });

/** The cell of each arrow, with the angle that it points at. */
export const ARROWS = new Map(
  [...COLUMNS].flatMap(
    (_, row) =>
      /** @type {const} */ ([
        [`L${row + 1}`, 0],
        [`R${row + 1}`, Math.PI],
      ]),
  ),
);

/** The battlement above a cell of the wall. Any other cell stands for itself. @type {(cell: string) => string} */
export const topAbove = (cell) => (COLUMNS.includes(cell[0]) ? `top-${cell[0]}` : cell);

/** @type {() => Layout} */
export const layout = () => {
  const cells = new Map();
  for (let index = 0; index < SIDE; index++) {
    const y = WALL.y + index * CELL;
    cells.set(`top-${COLUMNS[index]}`, { x: WALL.x + index * CELL, y: 10, width: CELL, height: WALL.y - 10 });
    cells.set(`L${index + 1}`, { x: 0, y, width: WALL.x, height: CELL });
    cells.set(`R${index + 1}`, { x: WALL.x + WALL.width, y, width: WALL.x, height: CELL });
    for (const [column, name] of [...COLUMNS].entries()) {
      cells.set(`${name}${index + 1}`, { x: WALL.x + column * CELL, y, width: CELL, height: CELL });
    }
  }
  return { width: WIDTH, height: HEIGHT, cells };
};
