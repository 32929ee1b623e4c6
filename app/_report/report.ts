// The report page's only script.
import { hydrateIslands } from "@/components/islands/hydrate-islands";

hydrateIslands();
