// Reads what visuals/player/wire.py packs.

const ARRAYS = {
  int8: Int8Array,
  uint8: Uint8Array,
  int16: Int16Array,
  uint16: Uint16Array,
  int32: Int32Array,
  float32: Float32Array,
  float64: Float64Array,
};

/**
 * @param {Uint8Array} bytes
 * @param {(text: Uint8Array) => string} [decode] For engines without a TextDecoder.
 * @returns {any}
 */
export function unpack(bytes, decode = (text) => new TextDecoder().decode(text)) {
  const { buffer } = new Uint8Array(bytes); // a copy, because Streamlit's bytes are unaligned
  const length = new DataView(buffer).getUint32(0, true);
  const message = JSON.parse(decode(new Uint8Array(buffer, 4, length)));
  /** @param {any} value */
  const revive = (value) => {
    if (!Array.isArray(value.$array)) return value;
    /** @type {[keyof ARRAYS, number, number]} */
    const [kind, offset, count] = value.$array;
    return new ARRAYS[kind](buffer, 4 + length + offset, count);
  };
  for (const waiting = [message]; waiting.length; ) {
    const holder = waiting.pop();
    for (const [name, value] of Object.entries(holder)) {
      if (value === null || typeof value !== "object" || name === "details") continue;
      holder[name] = revive(value);
      if (holder[name] === value) waiting.push(value);
    }
  }
  return message;
}
