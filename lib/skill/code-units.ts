const SCRATCH_UNITS = 256 * 1024;
const scratch = Buffer.allocUnsafeSlow(SCRATCH_UNITS * 2);

/**
 * A text's UTF-16 units, for loops over every character: `charCodeAt` works out how the string is stored on each call,
 * and is several times slower. The result is valid only until the next call.
 */
export function codeUnitsOf(text: string): Uint16Array {
  const buffer = text.length <= SCRATCH_UNITS ? scratch : Buffer.allocUnsafeSlow(text.length * 2);
  buffer.write(text, "utf16le");
  return new Uint16Array(buffer.buffer, 0, text.length);
}
