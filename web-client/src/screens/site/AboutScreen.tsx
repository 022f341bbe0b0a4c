import { usePart } from "../../ui/useLoaded";
import { Waiting } from "../Waiting";

const about = () => import("./About");

export function AboutScreen() {
  const { value: About, failure } = usePart(about);
  return About ? <About /> : <Waiting failure={failure} />;
}
