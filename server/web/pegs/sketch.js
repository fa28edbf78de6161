/*
 * The grid of cells on which users draw a board of their own. A sketch is drawn like a board whose
 * holes are the cells, with a peg for each cell that is to be a hole.
 */

const SMALLEST_SIDE = { square: 9, triangle: 10 };

/**
 * Centres a layout on a grid that has room for it.
 * @param {string} layout
 * @param {Schemas["Grid"]} grid
 * @returns {Sketch}
 */
export function sketchOf(layout, grid) {
  const rows = layout.toLowerCase().split("/");
  const isSquare = grid === "square";
  const width = Math.max(...rows.map((row) => row.length));
  // A triangle's rows grow by one, so a wide row must lie far enough down.
  const drop = isSquare ? 0 : Math.max(0, ...rows.map((row, at) => row.lastIndexOf("o") - at));
  const side = Math.max(SMALLEST_SIDE[grid], rows.length + drop, width);
  const spare = side - rows.length - drop;
  const top = drop + Math.floor(isSquare ? spare / 2 : (2 * spare) / 3);
  const left = Math.floor(isSquare ? (side - width) / 2 : spare / 3);

  const cells = Array.from({ length: side ** 2 }, (_, index) => ({
    row: Math.floor(index / side),
    column: index % side,
  })).filter(({ row, column }) => isSquare || column <= row);
  const holes = cells.map(({ row, column }, index) => ({
    hole: index + 1,
    x: isSquare ? column : column + (side - 1 - row) / 2,
    y: isSquare ? row : row * Math.sin(Math.PI / 3),
  }));
  const marks = cells.map(({ row, column }) => (rows[row - top]?.[column - left] === "o" ? 1 : 0));
  return { shape: { layout: `${side}`, grid, holes, jumps: [] }, cells, position: marks.join("") };
}

/**
 * The layout of a sketch, without its margins.
 * @param {Sketch} sketch
 */
export function layoutOf({ cells, position }) {
  const holes = cells.filter((_, index) => position[index] === "1");
  const top = holes[0]?.row ?? 0;
  const left = Math.min(...holes.map(({ column }) => column));
  /** @type {string[]} */
  const rows = [];
  for (const { row, column } of holes) {
    rows[row - top] = `${(rows[row - top] ?? "").padEnd(column - left, "-")}o`;
  }
  return Array.from(rows, (row) => row ?? "-").join("/");
}
