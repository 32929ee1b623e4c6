/** The part of the tree-sitter runtime through which its JavaScript reads and writes its memory. */
export interface MemoryAccess {
  getValue(address: number, type: string): number;
  setValue(address: number, value: number, type: string): void;
}

/**
 * Every question to a node passes five integers through these two functions, which parse the name of the type on each
 * call. This gives them a direct path for that one type.
 */
export function speedUpIntegers(runtime: MemoryAccess, memory: WebAssembly.Memory): void {
  const { getValue, setValue } = runtime;
  let view = new DataView(memory.buffer);
  let bytes = new Uint8Array(memory.buffer);
  // Growing the memory empties every earlier view of it.
  const refresh = (): void => {
    view = new DataView(memory.buffer);
    bytes = new Uint8Array(memory.buffer);
  };
  runtime.getValue = (address, type) => {
    if (type !== "i32") return getValue(address, type);
    if (bytes[0] === undefined) refresh();
    return view.getInt32(address, true);
  };
  runtime.setValue = (address, value, type) => {
    if (type !== "i32") return setValue(address, value, type);
    if (bytes[0] === undefined) refresh();
    view.setInt32(address, value, true);
  };
}
