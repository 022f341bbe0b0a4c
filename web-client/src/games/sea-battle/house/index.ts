import type { HouseRules } from "../../game";
import type { SeaBattle } from "..";
import { Editor } from "./Editor";
import { Terms } from "./Terms";
import "./house.css";

export default { Editor, Terms } satisfies HouseRules<SeaBattle>;
