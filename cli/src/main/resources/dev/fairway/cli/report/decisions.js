// The decisions view: what was done and what was declined, by topic, the hottest first.
'use strict';

const TOPICS = {
  layout: 'Block order',
  cold_region: 'Cold region',
  inlining: 'Inlining',
  duplication: 'Copies that fold',
  allocations: 'Allocations',
  selects: 'Selects for branches',
  unrolling: 'Unrolling',
  vectors: 'Vectors',
  switches: 'Switches',
  tail_copies: 'Copies for jumps',
};
const DECISIONS_AT_ONCE = 3;

function decisionsView(fn) {
  const topics = html('div', {});
  const shows = { taken: true, declined: true };
  function show() {
    const wanted = fn.decisions.filter(decision => decision.isTaken ? shows.taken : shows.declined);
    topics.replaceChildren(...Object.entries(TOPICS).flatMap(([topic, title]) => {
      const decisions = wanted.filter(decision => decision.topic === topic);
      return decisions.length === 0 ? [] : html('section', { 'data-topic': topic },
        html('h3', {}, title, html('span.quiet', {}, ` ${tally(decisions)}`)),
        [true, false].map(isTaken => paged(
          decisions.filter(decision => decision.isTaken === isTaken),
          decision => decisionRow(fn, decision),
          DECISIONS_AT_ONCE)));
    }));
  }
  show();
  return html('div.list', {},
    html('p.legend', {}, Object.keys(shows).map(kind => checkbox(`Show ${kind}`, true, isOn => {
      shows[kind] = isOn;
      show();
    })), 'What was decided inside an inlined function is listed under that function.'),
    fn.remarks.length > 0 && html('section', { 'data-topic': 'remarks' },
      html('h3', {}, 'Remarks'), paged(fn.remarks, remark => html('p.warning', {}, capitalised(remark)))),
    fn.decisions.length === 0 && html('p', {}, 'There was nothing to decide.'),
    topics);
}

function tally(decisions) {
  const taken = decisions.filter(decision => decision.isTaken).length;
  return `${whole(taken)} taken, ${whole(decisions.length - taken)} declined`;
}

function capitalised(text) {
  return text.charAt(0).toUpperCase() + text.slice(1);
}

/** The block of an early decision may have been merged into another since. */
function decisionRow(fn, decision) {
  const verdict = decision.isTaken ? 'taken' : 'declined';
  const block = fn.byLabel.get(decision.block);
  return html('div.decision', {},
    html(`span.badge.${verdict}`, {}, verdict),
    html('div', {},
      html('strong', {}, capitalised(decision.action)), html('div', {}, `${capitalised(decision.reason)}.`),
      decision.topic === 'inlining' ? quoted(decision) : block && quoted(block)),
    html('div.where', {},
      block ? blockLink(fn, block) : html('bdi.name', {}, decision.block),
      html('div.quiet', {}, runsText(decision, decision.runs))));
}
