// The branches view: each branch's probabilities, and where they came from.
'use strict';

const EDGES_AT_ONCE = 12;

/** A copy of a jump through a table has no edges of its own. */
function branchesOf(fn) {
  return fn.blocks.filter(block => block.source && block.edges.length > 0);
}

function branchesView(fn) {
  const branches = hottestFirst(branchesOf(fn).map(block => ({ block, runs: sum(block.edges, edge => edge.runs) })));
  return html('div.list', {},
    html('p.legend', {}, Object.entries(SOURCES).map(([source, meaning]) => (
      html('span', {}, sourceBadge({ source }), meaning)))),
    branches.length === 0 && html('p', {}, 'This function has no branches.'),
    paged(branches, ({ block, runs }) => html('div.branch', {},
      html('div', {}, blockLink(fn, block), quoted(block), html('div.quiet', {}, describeBlock(block))),
      html('div', {}, runsText(fn, runs)),
      html('div', {}, sourceBadge(block),
        block.mispredicted !== undefined && html('div.quiet', {}, `${percent(block.mispredicted)} mispredicted`)),
      edgeList(fn, block))));
}

function sourceBadge({ source }) {
  return html(`span.badge.${source}`, {}, source);
}

function blockLink(fn, block) {
  return html('a.name', { href: linkTo({ function: fn.name, view: 'layout', block: block.label }) }, html('bdi', {}, block.label));
}

function edgeList(fn, block) {
  const likeliestFirst = [...block.edges].sort((a, b) => b.probability - a.probability);
  return paged(likeliestFirst, edge => {
    const target = fn.blocks[edge.to];
    const way = edge.falls ? 'falls through' : target.isCold && !block.isCold ? 'jumps to cold code' : 'jumps';
    return html('div.edge', {},
      html('span.bar', { style: `--share: ${100 * edge.probability}%` }, percent(edge.probability)),
      blockLink(fn, target), html('span.quiet', {}, block.isTable ? target.note : way));
  }, EDGES_AT_ONCE);
}
