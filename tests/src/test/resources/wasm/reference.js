// Runs modules on V8, and prints for each what Transcript prints for Fairway. Takes the file of the plans, as JSON.
const { createHash } = require('node:crypto');
const { readFileSync } = require('node:fs');

const TRAPS = [
  [/^unreachable/, 'unreachable'],
  [/memory access out of bounds|data segment/, 'memory'],
  [/by zero/, 'zero'],
  [/unrepresentable/, 'overflow'],
  [/table|element segment|null function|signature mismatch/, 'table'],
  [/type incompatibility/, 'vector'],
];

function show(type, value) {
  if (type === 'FUNCREF' || type === 'EXTERNREF') return value === null ? 'null' : 'reference';
  if (type === 'I32' || type === 'I64') return String(value);
  return Number.isNaN(value) ? 'nan' : String(new BigInt64Array(new Float64Array([value]).buffer)[0]);
}

const make = (type, number) => (type === 'I64' ? BigInt(number) : type.endsWith('REF') ? null : number);
const showAll = (types, values) => types.map((type, i) => show(type, values[i])).join(' ');

function describe(error) {
  const known = TRAPS.find(([pattern]) => pattern.test(error.message));
  return 'trap ' + (known ? known[1] : error.message);
}

function run(plan) {
  const lines = [];
  const imports = {};
  for (const each of plan.imports) {
    (imports[each.module] ??= {})[each.name] = (...values) => {
      lines.push(`import ${each.name} ${showAll(each.parameters, values)}`);
      const zeros = each.results.map((type) => make(type, 0));
      return zeros.length === 1 ? zeros[0] : zeros;
    };
  }
  let exports;
  try {
    ({ exports } = new WebAssembly.Instance(new WebAssembly.Module(readFileSync(plan.file)), imports));
  } catch (error) {
    return [...lines, describe(error)];
  }
  for (const call of plan.calls) {
    try {
      const result = exports[call.name](...call.parameters.map((type, i) => make(type, call.numbers[i])));
      lines.push(`${call.name} ${showAll(call.results, call.results.length === 1 ? [result] : result)}`);
    } catch (error) {
      lines.push(`${call.name} ${describe(error)}`);
    }
  }
  for (const memory of Object.values(exports).filter((each) => each instanceof WebAssembly.Memory)) {
    lines.push('memory ' + createHash('sha1').update(new Uint8Array(memory.buffer)).digest('hex'));
  }
  return lines;
}

console.log(JSON.stringify(JSON.parse(readFileSync(process.argv[2], 'utf8')).map(run)));
