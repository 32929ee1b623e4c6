export function historyPath(historyKey: string): string {
  return `/s/${historyKey.split("/").map(encodeURIComponent).join("/")}`;
}
