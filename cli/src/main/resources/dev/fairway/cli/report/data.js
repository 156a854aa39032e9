// Unpacks the page's data, which is JSON, compressed and in Base64: an index, and one element for each function.
'use strict';

async function unpack(id) {
  const bytes = Uint8Array.from(atob(byId(id).textContent), character => character.charCodeAt(0));
  return new Response(new Blob([bytes]).stream().pipeThrough(new DecompressionStream('gzip'))).json();
}

/** Returns a function's data, with what can be derived from it. One that has no code has no blocks. */
async function loadFunction(index, number) {
  const fn = { blocks: [], ...index.functions[number], ...await unpack(`function-${number}`), number };
  fn.isMeasured = fn.calls >= 0;
  fn.mostRuns = fn.blocks.reduce((most, block) => Math.max(most, block.runs), 0);
  fn.byLabel = new Map(fn.blocks.map(block => [block.label, block]));
  fn.blocks.forEach((block, place) => {
    block.place = place;
    block.inColdRegion = block.isCold || fn.isCold;
  });
  explainColdBlocks(fn);
  shortenLabels(fn.blocks);
  return fn;
}

/** A cold block that no decision is about takes the reason of one that leads to it. */
function explainColdBlocks(fn) {
  const pending = [];
  for (const decision of fn.decisions.filter(each => each.topic === 'cold_region' && each.isTaken)) {
    const block = fn.byLabel.get(decision.block);
    if (block?.inColdRegion && !block.whyCold) {
      block.whyCold = decision.reason;
      pending.push({ block, reason: `it lies behind ${block.label}, where ${decision.reason}` });
    }
  }
  for (const { block, reason } of pending) {
    for (const next of block.edges.map(edge => fn.blocks[edge.to]).filter(each => each.inColdRegion && !each.whyCold)) {
      next.whyCold = fn.isCold ? fn.blocks[0].whyCold : reason;
      pending.push({ block: next, reason });
    }
  }
  for (const block of fn.blocks.filter(each => each.inColdRegion)) {
    block.whyCold ??= fn.isMeasured ? 'the profile never saw this way taken' : 'only an unlikely way leads to it';
  }
}

/** Leaves out the function from which a block was inlined, unless that makes two labels alike. */
function shortenLabels(blocks) {
  const shorten = block => block.label.replace(/^(to\.)?[\w.]+\$(?=.)/, '$1');
  const counts = countsOf(blocks.map(shorten));
  for (const block of blocks) {
    const isClear = counts.get(shorten(block)) === 1;
    block.shortLabel = isClear ? shorten(block) : block.label.replace(/^(to\.)?[\w.]{2,}([\w.]{7}\$)/, '$1…$2');
  }
}

function countsOf(texts) {
  const counts = new Map();
  texts.forEach(text => counts.set(text, (counts.get(text) ?? 0) + 1));
  return counts;
}

function sum(items, value) {
  return items.reduce((total, item) => total + value(item), 0);
}

function hottestFirst(items) {
  return [...items].sort((a, b) => b.runs - a.runs);
}
