// The head of a function: its name, and what layout came to in three figures.
'use strict';

const SOURCES = {
  measured: 'counted in the profile',
  hinted: 'from a hint in the program',
  estimated: 'guessed from the shape of the code',
};

function summaryOf(fn) {
  const name = html('h2', {}, html('bdi.name', {}, fn.name));
  if (fn.blocks.length === 0) {
    const counted = fn.profiledCalls >= 0 ? `${callsText(fn)}. ` : '';
    return [html('div', {}, name, html('p.quiet', {}, counted, 'It has no code: it was inlined everywhere, or is unused.'))];
  }
  const left = fn.calls !== fn.profiledCalls ? `, of which ≈${whole(fn.calls)} are left after inlining` : '';
  const calls = fn.profiledCalls >= 0 ? callsText(fn) + left
    : fn.isMeasured ? `≈${plural(fn.calls, 'call')}` : 'no profile: figures are estimates';
  return [
    html('div', {}, name, html('p.quiet', {}, `${plural(fn.blocks.length, 'block')}, ${calls}`)),
    jumpsCard(fn),
    card('size', 'Bytes of code', `${whole(fn.hotBytes)} hot`, fn.coldBytes > 0 && `+ ${whole(fn.coldBytes)} cold`),
    sourcesCard(fn),
  ];
}

function callsText(fn) {
  return `${plural(fn.profiledCalls, 'call')} in the profile`;
}

function card(id, title, figure, remark) {
  return html('div.card', { id }, html('div.quiet', {}, title), html('strong', {}, figure), ' ', remark);
}

function jumpsCard(fn) {
  const show = jumps => compact(fn.isMeasured ? Math.round(jumps) : jumps);
  const change = fn.jumpsInSourceOrder > 0 ? Math.round(100 * (fn.jumps / fn.jumpsInSourceOrder - 1)) : 0;
  const verdict = change < 0 ? html('span.gain', {}, `${-change}% fewer`) : change > 0 && `${change}% more`;
  const title = fn.isMeasured ? 'Jumps taken (derived)' : 'Jumps taken per call';
  return card('jumps', title, `${show(fn.jumpsInSourceOrder)} → ${show(fn.jumps)}`, verdict);
}

function sourcesCard(fn) {
  const counts = Object.keys(SOURCES)
    .map(source => ({ source, count: branchesOf(fn).filter(block => block.source === source).length }))
    .filter(({ count }) => count > 0)
    .sort((a, b) => b.count - a.count)
    .map(({ source, count }) => `${whole(count)} ${source}`);
  return card('sources', 'Branch probabilities', counts[0] ?? 'no branches', counts.slice(1).join(', '));
}
