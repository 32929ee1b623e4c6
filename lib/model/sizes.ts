export const KILOBYTE = 1024;
export const MEGABYTE = 1024 * KILOBYTE;

/** A limit or a size as messages name it, such as "50 MB". */
export function describeSize(bytes: number): string {
  return bytes < MEGABYTE ? `${Math.ceil(bytes / KILOBYTE)} kB` : `${Math.ceil((bytes / MEGABYTE) * 10) / 10} MB`;
}
