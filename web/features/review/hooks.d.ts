import type { Table } from "../../table/index.js";
import type { Content } from "../../ui/screens.js";

declare module "../../table/table.js" {
  interface Feature {
    /** A section for the review of the game on the table. */
    reviewSection?(table: Table): Content | Promise<Content>;
  }
}
