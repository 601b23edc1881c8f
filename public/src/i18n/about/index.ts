import { addWords } from "../words.ts";
import ar from "./ar.ts";
import en from "./en.ts";
import fr from "./fr.ts";

addWords({ ar, en, fr });
