// The code view: the machine code, block by block in the final order.
'use strict';

const BYTES_COLUMN = 22;

function codeView(fn, index, picked) {
  const render = block => html('div', {},
    block.inColdRegion && !fn.blocks[block.place - 1]?.inColdRegion && html('h3.cold', {}, 'Cold region'),
    html(block === picked ? 'div.code-block.picked' : 'div.code-block', { style: `border-color: ${heatColor(fn, block.runs)}` },
      html('div', {}, blockLink(fn, block),
        html('div', {}, runsText(fn, block.runs)), html('div.quiet', {}, describeBlock(block)),
        html('div.quiet.why-cold', {}, coldText(block))),
      html('div', {}, quoted(block), codeLines(block.code, true))));
  return html('div.list', {},
    index.disassemblyNote && html('p.warning', {}, index.disassemblyNote),
    paged(fn.blocks, render, ROWS_AT_ONCE + (picked?.place ?? 0)),
    fn.constants.length > 0 && html('details', {},
      html('summary', {}, 'Jump tables and constants, which follow the hot code'), codeLines(fn.constants, true)));
}

/** Takes lines as [offset, bytes, text]. Bytes are always shown where there is no instruction to show. */
function codeLines(lines, showsBytes) {
  return html('pre.code', {}, lines.map(([offset, bytes, text]) => {
    const isDecoded = text !== '' && !text.startsWith(';');
    const shown = showsBytes || !isDecoded ? `${bytes} `.padEnd(BYTES_COLUMN) : '';
    return [html('span.quiet', {}, `${offset.toString(16).padStart(4, '0')}  ${shown}`), `${text}\n`];
  }));
}
