import type { Translation } from "../words.ts";
import type en from "./en.ts";

export default {} satisfies Translation<typeof en>;
