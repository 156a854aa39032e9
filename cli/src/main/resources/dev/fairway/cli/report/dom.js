// Makes elements. Strings only ever become text nodes or attribute values, so no name can turn into markup.
'use strict';

const ROWS_AT_ONCE = 200;

/** Takes a tag with optional classes, as in 'div.card.wide'. An attribute such as onclick takes a function. */
function html(selector, attributes, ...children) {
  const [tag, ...classes] = selector.split('.');
  return fill(document.createElement(tag), classes, attributes, children);
}

function svg(selector, attributes, ...children) {
  const [tag, ...classes] = selector.split('.');
  return fill(document.createElementNS('http://www.w3.org/2000/svg', tag), classes, attributes, children);
}

function fill(element, classes, attributes, children) {
  element.classList.add(...classes);
  for (const [name, value] of Object.entries(attributes)) {
    if (typeof value === 'function') {
      element.addEventListener(name.slice('on'.length), value);
    } else if (value !== undefined) {
      element.setAttribute(name, value);
    }
  }
  for (const child of children.flat(Infinity)) {
    if (child) element.append(child);
  }
  return element;
}

function byId(id) {
  return document.getElementById(id);
}

/** Shows the first items of a list, and a button for more. */
function paged(items, render, first = ROWS_AT_ONCE) {
  const list = html('div', {});
  let shown = 0;
  const more = html('button.more', { onclick: () => show(5 * ROWS_AT_ONCE) });
  function show(count) {
    more.remove();
    for (const end = Math.min(items.length, shown + count); shown < end; shown++) {
      list.append(render(items[shown], shown));
    }
    if (shown < items.length) {
      more.textContent = `Show more (${whole(items.length - shown)} left)`;
      list.append(more);
    }
  }
  show(first);
  return list;
}

function quoted(block) {
  return block.line && html('div.quote', { title: quoteOf(block) },
    html('span.quiet', {}, `${block.line} `), html('bdi', {}, block.quote));
}

function checkbox(label, isChecked, onChange) {
  const box = html('input', { type: 'checkbox', onchange: () => onChange(box.checked) });
  box.checked = isChecked;
  return html('label.choice', {}, box, label);
}
