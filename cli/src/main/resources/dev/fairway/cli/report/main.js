// Starts the page, and shows what the address asks for.
'use strict';

const VIEWS = {
  layout: { title: 'Layout', render: layoutView, needsCode: true },
  lines: { title: 'Hottest lines', render: linesView, needsLines: true },
  branches: { title: 'Branches', render: branchesView, needsCode: true },
  decisions: { title: 'Decisions', render: decisionsView },
  phases: { title: 'IR by phase', render: phasesView },
  code: { title: 'Machine code', render: codeView, needsCode: true },
};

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
    const wanted = readAddress();
    const number = Math.max(0, index.functions.findIndex(each => each.name === wanted.function));
    const loaded = fn?.number === number ? fn : await loadFunction(index, number);
    if (location.hash === address) {
      fn = loaded;
      showFunction(fn, index, wanted);
      document.body.dataset.shown = address;
    }
  }
  showFunctions(index, 0);
  byId('skip').addEventListener('click', () => document.querySelector('main').focus());
  byId('filter').addEventListener('input', () => showFunctions(index, fn?.number));
  if (index.functions.length > 0) {
    addEventListener('hashchange', () => navigate().catch(showFailure));
    await navigate();
  } else {
    document.body.dataset.shown = location.hash;
  }
}

function showFunction(fn, index, wanted) {
  const views = Object.keys(VIEWS).filter(name => (
    (fn.blocks.length > 0 || !VIEWS[name].needsCode) && (index.lines.length > 0 || !VIEWS[name].needsLines)));
  const view = views.includes(wanted.view) ? wanted.view : fn.blocks.length > 0 ? 'layout' : 'decisions';
  const hadFocus = document.querySelector('main').contains(document.activeElement);
  markCurrentFunction(fn.number);
  byId('summary').replaceChildren(...summaryOf(fn));
  byId('tabs').replaceChildren(...views.map(name => html('a',
    { href: linkToView(fn, name), 'data-view': name, 'aria-current': name === view }, VIEWS[name].title)));
  byId('view').replaceChildren(VIEWS[view].render(fn, index, fn.byLabel.get(wanted.block), wanted.phase));
  if (hadFocus) document.querySelector('#tabs [aria-current=true]').focus({ preventScroll: true });
  scrollTo(0, 0);
  document.querySelector('.code-block.picked')?.scrollIntoView({ block: 'center' });
}

function showFailure(failure) {
  byId('view').replaceChildren(html('p.warning', { id: 'failure' }, `This page cannot be shown: ${failure}`));
}

start().catch(showFailure);
