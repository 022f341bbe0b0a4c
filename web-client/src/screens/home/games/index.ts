import { Arrival } from "./Arrival";
import { Devices } from "./Devices";
import { MyGames } from "./MyGames";

/** The parts of the home page that a first visit has no use for. */
export default { Arrival, Devices, MyGames };
