import type { Sea } from "../protocol.ts";
import { t } from "./words.ts";

/** Such as "7 × 7, 3 ships". */
export const seaText = ({ size, ships }: Sea) => t("sea.how", { size, count: ships.length });
