// Decides how tall each block is drawn, and where it lies in each column.
'use strict';

const LABELLED_HEIGHT = 17;
const COLD_GAP = 40;

/** An overview aims at this height, and gives at most this share of it to blocks that have no label. */
const OVERVIEW_HEIGHT = 600;
const SHARE_OF_SLIVERS = 0.45;
const SLIVER_HEIGHT = { least: 0.1, most: 4 };

/** Returns the blocks' heights. In an overview, only the featured and the hottest are tall enough for a label. */
function rowHeights(fn, isOverview, featured) {
  const count = fn.blocks.length;
  if (!isOverview || !needsOverview(fn)) {
    const height = Math.min(26, Math.max(LABELLED_HEIGHT, OVERVIEW_HEIGHT / count));
    return fn.blocks.map(() => height);
  }
  const fitting = OVERVIEW_HEIGHT * SHARE_OF_SLIVERS / count;
  const sliver = Math.max(SLIVER_HEIGHT.least, Math.min(SLIVER_HEIGHT.most, fitting));
  const room = Math.max(OVERVIEW_HEIGHT - sliver * count, OVERVIEW_HEIGHT * (1 - SHARE_OF_SLIVERS));
  const labelled = new Set([fn.blocks[0], ...featured]);
  const seen = new Set();
  for (const block of hottestFirst(fn.blocks)) {
    // Of the blocks of one line, or the copies in an unrolled loop, one is enough.
    const likeness = block.line ?? block.label.replace(/(\.\d+)+$/, '') + block.note;
    const hasRoom = labelled.size < room / (LABELLED_HEIGHT - sliver);
    if (hasRoom && block.kind === 'plain' && heatOf(fn, block.runs) > 0 && !seen.has(likeness)) {
      labelled.add(block);
      seen.add(likeness);
    }
  }
  const filling = (OVERVIEW_HEIGHT - labelled.size * LABELLED_HEIGHT) / (count - labelled.size);
  const rest = Math.max(sliver, Math.min(filling, LABELLED_HEIGHT / 2));
  return fn.blocks.map(block => labelled.has(block) ? LABELLED_HEIGHT : rest);
}

function needsOverview(fn) {
  return fn.blocks.length * LABELLED_HEIGHT > OVERVIEW_HEIGHT;
}

/** Stacks blocks from a top edge down. Returns each one's top by its place, and where the cold region starts. */
function stack(order, heights, top, setsColdApart) {
  const column = { tops: [], coldTop: undefined, bottom: top };
  for (const block of order) {
    if (setsColdApart && block.inColdRegion && column.coldTop === undefined) {
      column.bottom += COLD_GAP;
      column.coldTop = column.bottom;
    }
    column.tops[block.place] = column.bottom;
    column.bottom += heights[block.place];
  }
  return column;
}
