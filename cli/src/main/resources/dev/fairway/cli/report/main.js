// Starts the page, and shows what the address asks for: #FUNCTION/VIEW/BLOCK, with numbers for the first and the last.
'use strict';

const VIEWS = {
  layout: { title: 'Layout', render: layoutView, needsCode: true },
  branches: { title: 'Branches', render: branchesView, needsCode: true },
  decisions: { title: 'Decisions', render: decisionsView },
  phases: { title: 'IR by phase', render: phasesView },
  code: { title: 'Machine code', render: codeView, needsCode: true },
};

function linkTo(...parts) {
  return `#${parts.join('/')}`;
}

async function start() {
  const index = await unpack('index');
  document.title = `${index.title} – Fairway`;
  byId('title').textContent = index.title;
  byId('settings').textContent = `Compiled by Fairway for ${index.target} at -${index.level}`;
  if (index.warnings.length > 0) {
    byId('warnings').append(paged(index.warnings, warning => html('p.warning', {}, `Warning: ${warning}`), 3));
  }
  let fn;
  async function navigate() {
    const address = location.hash;
    const [wanted, view, place] = address.slice(1).split('/');
    const number = index.functions[Number(wanted)] ? Number(wanted) : 0;
    const loaded = fn?.number === number ? fn : await loadFunction(index, number);
    if (location.hash === address) {
      fn = loaded;
      showFunction(fn, index, view, fn.blocks[Number(place)]);
      document.body.dataset.shown = address;
    }
  }
  showFunctions(index, 0);
  byId('filter').addEventListener('input', () => showFunctions(index, fn?.number));
  if (index.functions.length > 0) {
    addEventListener('hashchange', () => navigate().catch(showFailure));
    await navigate();
  } else {
    document.body.dataset.shown = location.hash;
  }
}

function showFunction(fn, index, wantedView, block) {
  const views = Object.keys(VIEWS).filter(name => fn.blocks.length > 0 || !VIEWS[name].needsCode);
  const view = views.includes(wantedView) ? wantedView : views[0];
  markCurrentFunction(fn.number);
  byId('summary').replaceChildren(...summaryOf(fn));
  byId('tabs').replaceChildren(...views.map(name => html('a',
    { href: linkTo(fn.number, name), 'data-view': name, 'aria-current': name === view }, VIEWS[name].title)));
  byId('view').replaceChildren(VIEWS[view].render(fn, index, block));
  scrollTo(0, 0);
}

function showFailure(failure) {
  byId('view').replaceChildren(html('p.warning', { id: 'failure' }, `This page cannot be shown: ${failure}`));
}

start().catch(showFailure);
