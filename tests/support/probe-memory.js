// Imported before the built Worker, to get hold of the WebAssembly memory that it does not export.
let memory;

WebAssembly.Instance = class extends WebAssembly.Instance {
  constructor(...args) {
    super(...args);
    memory = this.exports.memory;
  }
};

export const memoryBytes = () => memory.buffer.byteLength;
