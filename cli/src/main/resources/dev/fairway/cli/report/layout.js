// The layout view: the diagram, and beside it the story of what moved or the details of one block.
'use strict';

const MOST_MOVES_TOLD = 3;

/** A move is worth telling if it saves this share of what the best one does. */
const LEAST_SHARE_TOLD = 0.01;

function layoutView(fn, index, picked) {
  const moves = mainMoves(fn);
  const featured = moves.map(move => fn.byLabel.get(move.block));
  const frame = html('div.frame', {});
  const panel = html('aside', { id: 'panel' });
  let diagram;
  function pick(block) {
    remember(fn, { block: block?.label });
    show(block);
  }
  function show(block) {
    picked = block;
    diagram.highlight(block);
    panel.replaceChildren(block ? blockDetails(fn, block, () => pick(undefined)) : story(fn, index, moves));
  }
  function draw(showsAll) {
    const labelled = [...featured, ...featured.map(block => fn.blocks[block.place - 1]), ...picked ? [picked] : []];
    diagram = drawDiagram(fn, rowHeights(fn, !showsAll, labelled), featured, pick);
    frame.replaceChildren(diagram.element);
    show(picked);
  }
  draw(false);
  const zoom = needsOverview(fn) && checkbox('Show every block', false, draw);
  return html('div.layout', {}, html('div', {}, legend(fn, zoom), frame), panel);
}

/** Moves between the same lines are told as one: the greatest, with the count and the runs of all. */
function mainMoves(fn) {
  const groups = new Map();
  for (const move of fn.decisions.filter(decision => decision.topic === 'layout' && decision.isTaken)) {
    const block = fn.byLabel.get(move.block);
    const key = JSON.stringify([fn.blocks[block.place - 1], block].map(each => each.line ?? each.place));
    const group = groups.get(key) ?? { ...move, runs: 0, count: 0 };
    groups.set(key, { ...group, runs: group.runs + move.runs, count: group.count + 1 });
  }
  const moves = hottestFirst(groups.values());
  const least = Math.max(LEAST_SHARE_TOLD * moves[0]?.runs, fn.isMeasured ? 0.5 : 0);
  return moves.filter(move => move.runs >= least).slice(0, MOST_MOVES_TOLD);
}

function legend(fn, zoom) {
  const ramp = `background: linear-gradient(to right, ${HEAT_COLORS.map(color => `rgb(${color})`)})`;
  return html('div.legend', {},
    fn.isMeasured && html('span', {}, html('i.swatch', { style: `background: ${NEVER_RAN_COLOR}` }), 'never ran'),
    fn.isMeasured && html('span', {}, '≈ derived, for this copy alone'),
    html('span', {}, 'rare', html('i.swatch.wide', { style: ramp }), 'hot'),
    html('span', {}, html('i.stroke', {}), 'jump (wide: frequent)'),
    html('span', {}, html('i.stroke.avoided', {}), 'saved jump'),
    fn.blocks.some(block => block.isTable) && html('span', {}, html('i.stroke.table', {}), 'by table'),
    zoom);
}

function story(fn, index, moves) {
  const nothing = index.keepsSourceOrder
    ? 'Nothing: --layout=source keeps the order.'
    : 'No move saves a jump that matters.';
  return html('div', {},
    html('h3', {}, 'What moved, and why'),
    html('p.quiet', {}, 'Running on into the next block is free, and a jump is not. '
      + 'So code that runs together is put together.'),
    moves.length === 0 && html('p', {}, nothing),
    moves.map((move, i) => movePoint(fn, move, i + 1)),
    coldPoint(fn),
    otherPoints(fn),
    html('p.quiet', {}, 'Choose a block, by a click or with the arrow keys, for its branch, its decisions and its code.'));
}

function movePoint(fn, move, number) {
  const block = fn.byLabel.get(move.block);
  const before = fn.blocks[block.place - 1];
  return point(html('span.number', {}, String(number)), moveTitle(before, block),
    before.quote && quoted(before), block.line !== before.line && block.quote && quoted(block),
    `${capitalised(move.reason)}. ${oldJump(fn, before, block)}. `,
    move.count > 1 && `Likewise in ${plural(move.count - 1, 'more place')} here. `,
    html('span.gain', {}, `Saves ${jumpsText(fn, move.runs)}.`));
}

function moveTitle(before, block) {
  if (!before.line || !block.line) return `Place ${block.shortLabel} right after ${before.shortLabel}`;
  const [first, second] = [before, block].map(({ line }) => line.includes(':') ? line : `line ${line}`);
  return first === second ? `Run straight through ${first}` : `Place ${second} right after ${first}`;
}

function oldJump(fn, from, to) {
  if (to.sourcePlace < from.sourcePlace) return 'In source order that is a jump back';
  const skipped = fn.blocks.filter(block => from.sourcePlace < block.sourcePlace && block.sourcePlace < to.sourcePlace);
  const neverRan = fn.isMeasured && skipped.every(block => block.runs < 0.5);
  return `In source order that is a jump over ${plural(skipped.length, 'block')}${neverRan ? ' that never ran' : ''}`;
}

function point(badge, title, ...text) {
  return html('div.point', {}, badge, html('div', {}, html('strong', {}, title), html('div', {}, text)));
}

function jumpsText(fn, runs) {
  const count = compact(fn.isMeasured ? Math.round(runs) : runs);
  return `${fn.isMeasured ? '≈' : ''}${count} ${count === '1' ? 'jump' : 'jumps'}${fn.isMeasured ? '' : ' per call'}`;
}

function coldPoint(fn) {
  const count = fn.blocks.filter(block => block.inColdRegion).length;
  const reasons = fn.decisions.filter(each => each.topic === 'cold_region' && each.isTaken).map(each => each.reason);
  return count > 0 && point(html('span.number.cold', {}, '↓'), `Move ${plural(count, 'block')} to the cold region`,
    reasons.length > 0 && `${new Set(reasons).size > 1 ? 'The usual reason' : 'The reason'}: ${commonest(reasons)}. `,
    html('span.gain', {}, `Takes ${plural(fn.coldBytes, 'byte')} out of the hot code.`));
}

function commonest(texts) {
  return [...countsOf(texts)].sort((a, b) => b[1] - a[1])[0][0];
}

/** Counts what else shaped the blocks. */
function otherPoints(fn) {
  const lines = Object.entries(TOPICS)
    .filter(([topic]) => topic !== 'layout' && topic !== 'cold_region')
    .map(([topic, title]) => ({ title, all: fn.decisions.filter(decision => decision.topic === topic) }))
    .filter(({ all }) => all.length > 0)
    .map(({ title, all }) => html('div', {}, `${title}: ${tally(all)}`));
  return lines.length > 0 && point(html('span.number.other', {}, '+'),
    html('a', { href: linkToView(fn, 'decisions') }, 'Other decisions'), lines);
}

function blockDetails(fn, block, onClose) {
  const facts = [`Runs: ${runsText(fn, block.runs)}`, plural(block.size, 'byte')];
  return html('div', {},
    html('button.close', { onclick: onClose, 'aria-label': 'Close' }, '×'),
    html('h3', {}, html('bdi.name', {}, block.label)),
    quoted(block),
    html('p', {}, describeBlock(block)),
    html('p.quiet', {}, `${facts.join(', ')}. `,
      `Block ${block.sourcePlace + 1} in source order, and ${block.place + 1} in the final order.`),
    [lineRunsText(block), coldText(block)].map(text => text && html('p', {}, text)),
    block.source && html('p', {}, sourceBadge(block), ` Its probabilities are ${SOURCES[block.source]}.`),
    edgeList(fn, block),
    fn.decisions.filter(decision => decision.block === block.label).map(decision => decisionRow(fn, decision)),
    codeLines(block.code, false));
}
