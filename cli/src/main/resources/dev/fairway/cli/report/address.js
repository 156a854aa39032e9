// The address holds what is shown, by name, so that a link outlives a new report: #function=F&view=V&block=B&phase=P.
'use strict';

function readAddress() {
  return Object.fromEntries(new URLSearchParams(location.hash.slice(1)));
}

function linkTo(parts) {
  return `#${new URLSearchParams(Object.entries(parts).filter(([, value]) => value !== undefined))}`;
}

/** Returns the address of another view of a function, with the block and the phase that are chosen now. */
function linkToView(fn, view) {
  return linkTo({ ...readAddress(), function: fn.name, view });
}

/** Notes a choice within a view, without drawing that again. */
function remember(fn, parts) {
  history.replaceState(null, '', linkTo({ function: fn.name, ...readAddress(), ...parts }));
  for (const tab of byId('tabs').children) {
    tab.href = linkToView(fn, tab.dataset.view);
  }
}
