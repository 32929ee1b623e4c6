/**
 * Laying out a whole report at once freezes a slow phone, so while `data-arriving` is set, parts.css leaves out the
 * tiles that are off the screen. This brings them in, each in a task of its own, and then takes the mark away.
 */
export async function layOutTiles(): Promise<void> {
  const tiles = [...document.querySelectorAll<HTMLElement>(".tile")].filter(
    (tile) => getComputedStyle(tile).contentVisibility === "auto",
  );
  for (const tile of tiles) {
    await new Promise((resolve) => setTimeout(resolve));
    tile.style.contentVisibility = "visible";
    // Asking for a size has the layout done now, and not with the other tiles' in the next frame.
    tile.getBoundingClientRect();
  }
  delete document.documentElement.dataset.arriving;
}
