// The report page's only script.
import { hydrateIslands } from "@/components/islands/hydrate-islands";
import { layOutTiles } from "@/components/islands/lay-out-tiles";

hydrateIslands();
void layOutTiles();
