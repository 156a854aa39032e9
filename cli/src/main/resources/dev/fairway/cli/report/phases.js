// The phases view: the IR after each phase, with what that phase changed. The data holds only the changes.
'use strict';

const CONTEXT_LINES = 3;

function phasesView(fn, index, block, wanted) {
  const keys = phaseKeys(fn.phases);
  const text = html('div.ir', { id: 'ir' });
  let current = 0;
  let showsAll = false;
  const buttons = fn.phases.map((phase, number) => html(
    phase.edits ? 'button.phase' : 'button.phase.idle',
    { 'data-phase': phase.name, onclick: () => choose(number) },
    html('span', {}, phase.name), number > 0 && phase.edits && changeCounts(phase.edits)));
  function choose(number) {
    remember(fn, { view: 'phases', phase: keys[number] });
    show(number);
  }
  function show(number) {
    current = number;
    buttons.forEach((button, i) => button.setAttribute('aria-current', i === number));
    const stretches = stretchesAt(fn.phases, number);
    const isChange = number > 0 && fn.phases[number].edits;
    text.replaceChildren(html('div', {},
      number > 0 && !isChange && html('p.quiet', {}, 'This phase changed nothing.'),
      paged(stretches, ({ kind, lines }) => (
        kind === 'kept' && isChange && !showsAll ? folded(lines) : stretch(isChange ? kind : 'kept', lines)))));
  }
  show(Math.max(0, keys.indexOf(wanted)));
  return html('div.phases', {},
    html('div', {}, buttons),
    html('div', {},
      html('p.legend', {}, checkbox('Show unchanged lines', false, isOn => {
        showsAll = isOn;
        show(current);
      })),
      text));
}

/** A phase that runs again is told apart by a number, as in canonicalize.2. */
function phaseKeys(phases) {
  const runs = new Map();
  return phases.map(({ name }) => {
    runs.set(name, (runs.get(name) ?? 0) + 1);
    return runs.get(name) > 1 ? `${name}.${runs.get(name)}` : name;
  });
}

function changeCounts(edits) {
  const added = sum(edits, edit => typeof edit === 'string' ? edit.split('\n').length : 0);
  const removed = sum(edits, edit => typeof edit === 'number' && edit < 0 ? -edit : 0);
  return html('span', {}, html('ins', {}, `+${added}`), ' ', html('del', {}, `−${removed}`));
}

/** Replays the edits up to a phase, and returns its text as stretches of lines that it kept, removed and added. */
function stretchesAt(phases, number) {
  let stretches = [];
  for (const phase of phases.slice(0, number + 1)) {
    if (phase.edits || phase === phases[number]) {
      const lines = stretches.flatMap(each => each.kind === 'removed' ? [] : each.lines);
      stretches = applyEdits(lines, phase.edits ?? [lines.length]);
    }
  }
  return stretches;
}

/** A positive number keeps that many lines, a negative one drops them, and a string adds its lines. */
function applyEdits(lines, edits) {
  let next = 0;
  return edits.map(edit => {
    if (typeof edit === 'string') return { kind: 'added', lines: edit.split('\n') };
    const start = next;
    next += Math.abs(edit);
    return { kind: edit > 0 ? 'kept' : 'removed', lines: lines.slice(start, next) };
  });
}

function stretch(kind, lines) {
  return html(`pre.${kind}`, {}, lines.join('\n'));
}

function folded(lines) {
  const hidden = lines.slice(CONTEXT_LINES, -CONTEXT_LINES);
  if (hidden.length < 2) return stretch('kept', lines);
  const fold = html('button.fold', { onclick: () => fold.replaceWith(stretch('kept', hidden)) },
    `${whole(hidden.length)} unchanged lines`);
  return html('div', {},
    stretch('kept', lines.slice(0, CONTEXT_LINES)), fold, stretch('kept', lines.slice(-CONTEXT_LINES)));
}
