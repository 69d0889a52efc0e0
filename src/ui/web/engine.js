// Calls the C program, which is WebAssembly. This file knows nothing of the page, so Node can run it too.
//
// Values cross the border as trees of fields (bridge.h). `call` copies its arguments into the program's
// memory, and frees them afterwards. No export returns a value: it replies by calling receiveField for each
// field, parents first, and `ask` gives the object that those calls have built.

const FieldKind = { null: 0, flag: 1, number: 2, text: 3, list: 4, group: 5 };
const DEEPEST_REQUEST = 8;

/** @type {Record<string, (...values: number[]) => void>} */
let exported;
/** @type {WebAssembly.Memory} */
let memory;

/** The lists and groups of a reply that still lack members. @type {{ value: any, missing: number }[]} */
let unfinished = [];

// A sheet's byte-order mark must get through.
const decoder = new TextDecoder('utf-8', { ignoreBOM: true });
const encoder = new TextEncoder();

/** @param {number} address */
export function textAt(address) {
  const bytes = new Uint8Array(memory.buffer, address);
  return decoder.decode(bytes.subarray(0, bytes.indexOf(0)));
}

/** @param {number} address @param {number} count */
export const numbersAt = (address, count) => new Float64Array(memory.buffer, address, count);

/** @param {number} address @param {number} count */
export const samplesAt = (address, count) => new Float32Array(memory.buffer, address, count);

/** The new memory that `claim` or `request_add` has just reported. */
let latestAddress = 0;

/** @type {(kind: number, key: number, text: number, number: number, count: number) => void} */
function receiveField(kind, key, text, number, count) {
  const valueByKind = [null, number !== 0, number, '', [], {}];
  const value = kind === FieldKind.text ? textAt(text) : valueByKind[kind];
  const parent = unfinished[unfinished.length - 1];
  parent.value[key ? textAt(key) : parent.value.length] = value;
  if (--parent.missing === 0) unfinished.pop();
  if (count > 0) unfinished.push({ value, missing: count });
}

/** @param {number} address */
function receiveAddress(address) {
  latestAddress = address;
}

/**
 * @param {BufferSource} bytes
 * @param {WebAssembly.ModuleImports} devices the functions that the program calls to paint and to make sounds
 */
export async function startEngine(bytes, devices) {
  const module = await WebAssembly.compile(bytes);
  // The C library names a few calls on files, which nothing here makes.
  const unused = WebAssembly.Module.imports(module).map(({ name }) => [name, () => {
    throw new Error(name);
  }]);
  const { exports } = await WebAssembly.instantiate(module, {
    host: { ...Object.fromEntries(unused), ...devices, field: receiveField, address: receiveAddress },
    wasi_snapshot_preview1: Object.fromEntries(unused),
  });
  exported = /** @type {typeof exported} */ (exports);
  memory = /** @type {WebAssembly.Memory} */ (exports.memory);
  exported._initialize();
}

/**
 * Copies bytes in, with a zero after them.
 * @param {Uint8Array} bytes
 */
function copyIn(bytes) {
  exported.claim(bytes.length + 1);
  new Uint8Array(memory.buffer, latestAddress).set(bytes);
  return latestAddress;
}

/**
 * A zero would cut a C string short, so it goes in as another control character.
 * @param {string} text
 */
const encodeText = (text) => encoder.encode(text.replaceAll('\0', '\x01'));

/** @param {unknown} value */
function kindOf(value) {
  if (typeof value === 'string') return FieldKind.text;
  if (typeof value === 'number') return FieldKind.number;
  if (typeof value === 'boolean') return FieldKind.flag;
  if (Array.isArray(value)) return FieldKind.list;
  return value ? FieldKind.group : FieldKind.null;
}

/** @type {(value: any, parent?: number, key?: string, depth?: number) => number} */
function copyFieldsIn(value, parent = 0, key = undefined, depth = 0) {
  const kind = kindOf(value);
  const isNumeric = kind === FieldKind.number || kind === FieldKind.flag;
  call('request_add', parent, key ?? 0, kind, kind === FieldKind.text ? value : 0, isNumeric ? value : 0);
  const field = latestAddress;
  if (kind >= FieldKind.list && depth < DEEPEST_REQUEST) {
    for (const [name, member] of Object.entries(value)) {
      copyFieldsIn(member, field, kind === FieldKind.group ? name : undefined, depth + 1);
    }
  }
  return field;
}

/**
 * Calls an export. Texts and bytes go in as pointers, and other objects as fields.
 * @param {string} name
 * @param {...(number | boolean | string | object)} values
 */
export function call(name, ...values) {
  /** @type {(() => void)[]} */
  const frees = [];
  const numbers = values.map((value) => {
    if (typeof value === 'number' || typeof value === 'boolean') return Number(value);
    const data = typeof value === 'string' ? encodeText(value) : value;
    const address = data instanceof Uint8Array ? copyIn(data) : copyFieldsIn(data);
    frees.push(() => exported[data instanceof Uint8Array ? 'release' : 'request_free'](address));
    return address;
  });
  exported[name](...numbers);
  for (const free of frees) free();
}

/**
 * As call, for an export that replies.
 * @param {string} name
 * @param {...(number | boolean | string | object)} values
 * @returns {any}
 */
export function ask(name, ...values) {
  /** @type {unknown[]} */
  const replies = [];
  unfinished = [{ value: replies, missing: 1 }];
  call(name, ...values);
  return replies[0];
}

/**
 * In the page's language.
 * @param {string} english
 * @returns {string}
 */
export const t = (english) => ask('translate', english);

/**
 * A save's text, in whichever encoding it was saved.
 * @param {Uint8Array} bytes
 */
export const decodeSave = (bytes) =>
  new TextDecoder(ask('encoding_of', bytes, bytes.length, false)).decode(bytes);

/**
 * A log's bytes, as the referee takes them.
 * @param {Uint8Array} bytes
 */
export function decodeLog(bytes) {
  const encoding = ask('encoding_of', bytes, bytes.length, true);
  return encoding === 'UTF-8' ? bytes : encoder.encode(new TextDecoder(encoding).decode(bytes));
}
