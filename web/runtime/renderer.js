// What the displayio stand-ins draw with on the 32-bit interpreter, where Blinka cannot run.
// It has the methods of sim/paydirt/machine/renderer.py, and lives outside the game's heap.

import { Bitmap, Group, Palette, TileGrid } from "./layers.js";
import { BLACK, HEIGHT, ORIGIN, overlap, WIDTH } from "./layers.js";

const SCREEN = [0, 0, WIDTH, HEIGHT];

function blit(dest, source, x, y, sourceX, sourceY, width, height, clear, kept) {
  const from = source === dest ? source.pixels.slice() : source.pixels;
  for (let row = 0; row < height; row++) {
    let at = (sourceY + row) * source.width + sourceX;
    let to = (y + row) * dest.width + x;
    for (const end = at + width; at < end; at++, to++) {
      if (from[at] !== clear && dest.pixels[to] !== kept) dest.pixels[to] = from[at];
    }
  }
  dest.mark(x, y, x + width, y + height);
}

function fill(bitmap, x1, y1, x2, y2, value) {
  for (let y = y1; y < y2; y++)
    bitmap.pixels.fill(value, y * bitmap.width + x1, y * bitmap.width + x2);
  bitmap.mark(x1, y1, x2, y2);
}

function unpack(bitmap, data, bits, mask, highFirst, bottomUp) {
  const { width, height, pixels } = bitmap;
  for (let y = 0; y < height; y++) {
    const start = ((bottomUp ? height - 1 - y : y) * data.length) / height;
    for (let x = 0; x < width; x++) {
      const shift = highFirst ? 8 - bits - ((x * bits) & 7) : (x * bits) & 7;
      pixels[y * width + x] = (data[start + ((x * bits) >> 3)] >> shift) & ((1 << bits) - 1) & mask;
    }
  }
}

/** Draws into `rgba`, four bytes a pixel. `bytesAt(address, length)` is the interpreter's memory. */
export function makeRenderer(rgba, bytesAt) {
  const panel = new Uint32Array(rgba.buffer).fill(BLACK);
  let root = null;
  let redrawAll = true;

  function show(group) {
    if (group === root) return;
    if (root) root.inGroup = false;
    if (group) group.inGroup = true;
    group?.place(ORIGIN);
    [root, redrawAll] = [group, true];
  }

  function refresh() {
    const wanted = redrawAll ? [SCREEN] : (root?.areasToRedraw() ?? []);
    const sent = [];
    for (const box of wanted.map((each) => overlap(each, SCREEN)).filter(Boolean)) {
      const [x1, y1, x2, y2] = box;
      for (let y = y1; y < y2; y++) panel.fill(BLACK, y * WIDTH + x1, y * WIDTH + x2);
      root?.paint(panel, box);
      sent.push([x1, y1, x2 - x1, y2 - y1]);
    }
    root?.finish();
    redrawAll = false;
    return sent.length ? JSON.stringify(sent) : null;
  }

  return {
    blit,
    fill,
    refresh,
    show,
    reset() {
      [root, redrawAll] = [null, true];
      panel.fill(BLACK);
    },
    new_bitmap: (width, height) => new Bitmap(width, height),
    new_palette: (count) => new Palette(count),
    new_group: () => new Group(),
    new_tile_grid: (...layout) => new TileGrid(...layout),
    in_group: (layer) => layer.inGroup,
    get_color: (palette, index) => palette.colors[index],
    set_color: (palette, index, color) => palette.setColor(index, color),
    get_tile: (grid, x, y) => grid.tiles[y * grid.width + x],
    set_tile: (grid, x, y, tile) => grid.setTile(x, y, tile),
    get_pixel: (bitmap, x, y) => bitmap.pixels[y * bitmap.width + x],
    mark: (bitmap) => bitmap.mark(0, 0, bitmap.width, bitmap.height),
    unpack: (bitmap, address, length, ...format) =>
      unpack(bitmap, bytesAt(address, length), ...format),
  };
}
