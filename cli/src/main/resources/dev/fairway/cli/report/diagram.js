// Draws a function's blocks in source order and in final order, with bands between them and jumps as arcs outside.
'use strict';

const ARC_ROOM = 80;
const COLUMN_WIDTH = 290;
const BAND_ROOM = 100;
const DIAGRAM_WIDTH = 2 * (ARC_ROOM + COLUMN_WIDTH) + BAND_ROOM;
const HEADING_HEIGHT = 44;
const ARC_WIDTH = { least: 0.6, most: 10 };
const LABEL_CHARACTERS = 41;

/** A jump with less than this share of the commonest one's runs is drawn faintly; among many, only when picked. */
const RARE_SHARE = 0.002;
const MOST_ARCS = 100;

/**
 * Takes the blocks to mark with numbers, and what to call with a block that is clicked. Returns the element, and a
 * function that makes one block and all its jumps stand out.
 */
function drawDiagram(fn, heights, featured, onPick) {
  const sourceOrder = [...fn.blocks].sort((a, b) => a.sourcePlace - b.sourcePlace);
  const source = {
    ...stack(sourceOrder, heights, HEADING_HEIGHT, false),
    name: 'source', left: ARC_ROOM, outward: -1, isJump: edge => !edge.fallsInSourceOrder,
  };
  const final = {
    ...stack(fn.blocks, heights, HEADING_HEIGHT, true),
    name: 'final', left: ARC_ROOM + COLUMN_WIDTH + BAND_ROOM, outward: 1, isJump: edge => !edge.falls,
  };
  const jumps = jumpsOf(fn);
  const mostTaken = jumps.find(jump => source.isJump(jump) || final.isJump(jump))?.runs;
  const pick = event => {
    const place = event.target.closest('[data-place]')?.dataset.place;
    onPick(place === undefined ? undefined : fn.blocks[place]);
  };
  const arcs = (column, wanted) => wanted.filter(column.isJump).slice(0, MOST_ARCS).reverse()
    .map(jump => arc(fn, jump, column, heights, mostTaken));
  const common = needsOverview(fn) ? jumps.filter(jump => jump.runs >= RARE_SHARE * mostTaken) : jumps;
  const pickedArcs = svg('g.picked-arcs', {});
  let current;
  const step = event => {
    const places = { ArrowDown: (current?.place ?? -1) + 1, ArrowUp: (current?.place ?? 1) - 1,
      Home: 0, End: fn.blocks.length - 1, Escape: -1 };
    if (event.key in places) {
      event.preventDefault();
      onPick(event.key === 'Escape' ? undefined : fn.blocks[places[event.key]] ?? current);
      element.querySelector('.final .picked')?.scrollIntoView({ block: 'nearest' });
    }
  };
  const element = svg('svg.diagram', {
    viewBox: `0 0 ${DIAGRAM_WIDTH} ${final.bottom + 14}`,
    tabindex: 0,
    role: 'application',
    'aria-label': 'The blocks. The arrow keys choose one.',
    onclick: pick,
    onkeydown: step,
  },
    heading(source, 'Source order', 'the blocks as they were written'),
    heading(final, 'Final order', 'the blocks as they lie in memory'),
    final.coldTop !== undefined && coldRegion(fn, final),
    fn.blocks.map(block => band(fn, block, heights, source, final, featured.includes(block))),
    [source, final].map(column => svg(`g.${column.name}`, {},
      arcs(column, common),
      (column === source ? sourceOrder : fn.blocks).map(block => box(fn, block, column, heights[block.place])),
      featured.map((block, i) => marker(i + 1, column, column.tops[block.place] + heights[block.place] / 2)))),
    pickedArcs);

  function highlight(block) {
    current = block;
    element.classList.toggle('has-pick', block !== undefined);
    element.querySelectorAll('.picked').forEach(each => each.classList.remove('picked'));
    element.querySelectorAll(`[data-place="${block?.place}"]`).forEach(each => each.classList.add('picked'));
    const own = block ? jumps.filter(jump => jump.from === block || jump.to === block.place) : [];
    pickedArcs.replaceChildren(...arcs(source, own), ...arcs(final, own));
  }
  return { element, highlight };
}

/**
 * Returns the edges, hottest first. Where a jump table is shared by copies, an arc for every pair would hide all else,
 * and the profile does not count pairs: such an edge has no start, and is drawn as an arrow into its target.
 */
function jumpsOf(fn) {
  const hasSharedTable = fn.blocks.some(block => block.isTable && block.kind === 'copy');
  return hottestFirst(fn.blocks.flatMap(block => block.edges.map(edge => (
    { ...edge, isTable: block.isTable, from: block.isTable && hasSharedTable ? undefined : block }))));
}

function heading(column, title, subtitle) {
  const x = column.left + COLUMN_WIDTH / 2;
  return [svg('text.heading', { x, y: 17 }, title), svg('text.subheading', { x, y: 33 }, subtitle)];
}

function coldRegion(fn, column) {
  const top = column.coldTop - 24;
  const count = fn.blocks.filter(block => block.inColdRegion).length;
  return svg('g.cold-region', {},
    svg('rect', { x: column.left - 6, y: top, width: COLUMN_WIDTH + 12, height: column.bottom - top + 6, rx: 6 }),
    svg('text', { x: column.left + COLUMN_WIDTH / 2, y: top + 16 }, `Cold region: ${plural(count, 'block')}`));
}

function band(fn, block, heights, source, final, isFeatured) {
  const height = heights[block.place];
  const [x1, x2] = [source.left + COLUMN_WIDTH, final.left];
  const [y1, y2] = [source.tops[block.place], final.tops[block.place]];
  const middle = (x1 + x2) / 2;
  return svg(isFeatured ? 'path.band.featured' : 'path.band', {
    'data-place': block.place,
    fill: heatColor(fn, block.runs),
    d: `M${x1} ${y1}C${middle} ${y1} ${middle} ${y2} ${x2} ${y2}v${height}`
      + `C${middle} ${y2 + height} ${middle} ${y1 + height} ${x1} ${y1 + height}z`,
  });
}

function box(fn, block, column, height) {
  const y = column.tops[block.place];
  const isLabelled = height >= LABELLED_HEIGHT;
  const runs = runsText(fn, block.runs).replace(' per call', '');
  const classes = `g.block${heatOf(fn, block.runs) > 0.85 ? '.dark' : ''}${isLabelled ? '.labelled' : ''}`;
  return svg(classes, { 'data-place': block.place, 'data-label': block.label },
    svg('title', {}, [quoteOf(block), block.label, describeBlock(block), runsText(fn, block.runs),
      lineRunsText(block), coldText(block)].filter(Boolean).join('\n')),
    svg('rect', { x: column.left, y, width: COLUMN_WIDTH, height, fill: heatColor(fn, block.runs) }),
    isLabelled && caption(block, LABEL_CHARACTERS - runs.length, column.left + 12, y + height / 2),
    isLabelled && svg('text.runs', { x: column.left + COLUMN_WIDTH - 12, y: y + height / 2 }, runs));
}

/** A line of the source says more than a label. A trap shares its line with its check, so it tells its reason. */
function caption(block, room, x, y) {
  const clip = (text, length) => text.length <= length ? text : `${text.slice(0, length - 1)}…`;
  const head = clip(block.line ?? block.shortLabel, room);
  const left = room - head.length - 1;
  const tail = (block.edges.length > 0 || !block.note.includes('traps')) && !block.isTable && block.quote
    || describeBlock(block);
  return svg('text', { x, y },
    svg(block.line ? 'tspan.note' : 'tspan', {}, head),
    left > 3 && svg(block.line ? 'tspan' : 'tspan.note', { dx: 6 }, clip(tail, left)));
}

function arc(fn, jump, column, heights, mostTaken) {
  const x = column.outward < 0 ? column.left : column.left + COLUMN_WIDTH;
  const width = Math.max(ARC_WIDTH.least, ARC_WIDTH.most * (jump.runs / mostTaken || 0));
  const head = 3 + width * 0.7;
  const end = column.tops[jump.to] + heights[jump.to] * 0.3;
  const base = x + column.outward * head;
  let d = `M${base + column.outward * 14} ${end}H${base}`;
  if (jump.from) {
    const start = column.tops[jump.from.place] + heights[jump.from.place] * 0.8;
    const reach = Math.min(1, Math.sqrt(Math.abs(end - start) / (column.bottom - HEADING_HEIGHT)));
    const bulge = x + column.outward * (16 + head + reach * (ARC_ROOM - 4));
    d = `M${x} ${start}C${bulge} ${start} ${bulge} ${end} ${base} ${end}`;
  }
  const rarity = jump.runs < RARE_SHARE * mostTaken ? '.rare' : '';
  const kind = jump.isTable ? '.table' : jump.falls ? '.avoided' : '';
  const ends = `${jump.from?.label ?? 'a jump table'} → ${fn.blocks[jump.to].label}`;
  return svg(`g.arc${kind}${rarity}`,
    { 'data-from': jump.from?.place, 'data-to': jump.to },
    svg('title', {}, `${ends}: ${runsText(fn, jump.runs)}`),
    svg('path', { d, 'stroke-width': width }),
    svg('polygon', { points: `${x},${end} ${base},${end - head * 0.8} ${base},${end + head * 0.8}` }));
}

function marker(number, column, y) {
  const x = column.outward < 0 ? column.left + COLUMN_WIDTH : column.left;
  return svg('g.marker', {}, svg('circle', { cx: x, cy: y, r: 8.5 }), svg('text', { x, y }, String(number)));
}
