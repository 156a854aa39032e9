// The lines view: the source lines that ran most often, in the whole program.
'use strict';

const LINES_AT_ONCE = 50;

function linesView(fn, index) {
  const shown = html('div', {});
  function show(isLimited) {
    const lines = index.lines.filter(line => !isLimited || line.function === fn.name);
    shown.replaceChildren(paged(lines, line => html('div.line', {},
      html('span.bar', { style: `--share: ${100 * line.runs / index.lines[0].runs}%` }, whole(line.runs)),
      quoted(line),
      html('a.name', { href: linkTo({ function: line.function }) }, html('bdi', {}, line.function))), LINES_AT_ONCE));
  }
  show(false);
  return html('div.list', {},
    html('p.legend', {}, checkbox('Only this function', false, show),
      'How often each line ran in the profile, with all its inlined and unrolled copies added up.'),
    shown);
}
