import { locales } from "../web-client/bundling/locales.ts";

export default { plugins: [locales()] };
