// The list of functions, hottest first.
'use strict';

const GROUP_TITLES = {
  measured: 'Hottest first, by the profile',
  estimated: 'No profile: most work per call first',
  unused: 'No call left in the profile',
  gone: 'Inlined everywhere, or unused',
};

function showFunctions(index, current) {
  const wanted = byId('filter').value.toLowerCase();
  const entries = index.functions
    .map((fn, number) => ({ ...fn, number }))
    .filter(fn => fn.name.toLowerCase().includes(wanted));
  const render = (fn, i) => html('div', {},
    entries[i - 1]?.group !== fn.group && html('h2', {}, GROUP_TITLES[fn.group]),
    functionLink(fn, index, fn.number === current));
  byId('functions').replaceChildren(
    entries.length > 0 ? paged(entries, render) : html('p.quiet', {}, 'No function is found.'));
}

function functionLink(fn, index, isCurrent) {
  const share = fn.group === 'measured' && index.measuredWork > 0 ? fn.work / index.measuredWork : undefined;
  return html('a.function', {
    href: linkTo({ function: fn.name }),
    title: fn.name,
    'data-number': fn.number,
    'aria-current': isCurrent,
    style: `--share: ${100 * (share ?? 0)}%`,
  }, html('bdi.name', {}, fn.name), share !== undefined && html('span.quiet', {}, percent(share)));
}

function markCurrentFunction(current) {
  for (const link of document.querySelectorAll('a.function')) {
    link.setAttribute('aria-current', Number(link.dataset.number) === current);
  }
}
