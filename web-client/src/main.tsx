import "./styles/theme.css";
import "./styles/base.css";
import { loadStrings } from "./i18n/catalogue";

await loadStrings();
