// Turns numbers and blocks into words and colours.
'use strict';

const COMPACT = new Intl.NumberFormat('en', { notation: 'compact', maximumSignificantDigits: 3 });
const WHOLE = new Intl.NumberFormat('en', { maximumFractionDigits: 0 });

/** From the coolest code that ran to the hottest, a factor of ten apart. */
const HEAT_COLORS = [[255, 250, 226], [254, 232, 160], [253, 190, 100], [244, 124, 62], [200, 40, 36]];
const NEVER_RAN_COLOR = '#b4d0ee';

function whole(number) {
  return WHOLE.format(number);
}

function compact(number) {
  if (number >= 1e15) return number.toExponential(1);
  return number > 0 && number < 0.001 ? '<0.001' : COMPACT.format(number);
}

function percent(share) {
  if (share > 0 && share < 0.0001) return '<0.01%';
  if (share < 1 && share > 0.999) return '>99.9%';
  return `${Number((100 * share).toPrecision(share < 0.1 ? 2 : 3))}%`;
}

function plural(count, noun, nouns = `${noun}s`) {
  return `${whole(count)} ${count === 1 ? noun : nouns}`;
}

/** Says how often a piece of optimised code runs. That is derived from the profile, or an estimate for one call. */
function runsText(fn, runs) {
  if (!fn.isMeasured) return `${compact(runs)}× per call`;
  return runs < 0.5 ? 'never' : `≈${compact(Math.round(runs))}×`;
}

function describeBlock(block) {
  const kind = { plain: '', copy: 'copy', on_edge: 'moves for one edge', shared: 'end of several blocks' }[block.kind];
  return [kind, block.note, block.isTable && 'jump by table'].filter(Boolean).join(' · ');
}

function coldText(block) {
  return block.whyCold && `Cold: ${block.whyCold}.`;
}

function lineRunsText(block) {
  return block.lineRuns !== undefined && `Its line ran ${plural(block.lineRuns, 'time')} in the profile, in all copies.`;
}

/** Returns the line of the source at which a block begins, after its number; nothing if that is not known. */
function quoteOf(block) {
  return block.line && `${block.line}  ${block.quote}`.trim();
}

/** Returns 1 for the function's hottest block, and 0 for one that runs ten thousand times less. */
function heatOf(fn, runs) {
  return runs > 0 ? Math.max(0, 1 + Math.log10(runs / fn.mostRuns) / (HEAT_COLORS.length - 1)) : 0;
}

function heatColor(fn, runs) {
  if (fn.isMeasured && runs < 0.5) return NEVER_RAN_COLOR;
  const position = Math.min(heatOf(fn, runs), 0.9999) * (HEAT_COLORS.length - 1);
  const step = Math.floor(position);
  const [low, high] = HEAT_COLORS.slice(step);
  return `rgb(${low.map((part, i) => Math.round(part + (high[i] - part) * (position - step)))})`;
}
