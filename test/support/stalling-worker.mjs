// Stands in for the analysis worker. The skill's folder name says how to behave.
export function analyse({ content }) {
  while (content.folderName === "stall") Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0);
  return content.files.map(({ bytes }) => Buffer.from(bytes).toString("utf8", 0, 20));
}
