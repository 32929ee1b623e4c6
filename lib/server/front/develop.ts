// The entry of `npm run dev`.
import { readSettings } from "../settings";
import { serve } from "./serve";

const { url } = await serve(readSettings(process.env), true);
console.log(
  `Skillbento is at ${url}. Pages reload as they change, and a report when you reload it; restart after a change to the engine or the services.`,
);
