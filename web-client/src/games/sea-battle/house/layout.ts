import { SEA_BATTLE, type SeaBattleRules } from "../../../wire";

export type Layout = Required<Pick<SeaBattleRules, "size" | "ships" | "touching" | "salvo">>;

function usual({ fleet }: SeaBattleRules): Layout {
  const { ships, touching } = SEA_BATTLE[fleet];
  return { size: SEA_BATTLE.usual_sea, ships: [...ships], touching, salvo: "off" };
}

/** Every house rule, with what the fleet has in place of those that are left out. */
export function spelledOut(rules: SeaBattleRules): Layout {
  const { size, ships, touching, salvo } = { ...usual(rules), ...rules };
  return { size, ships: [...ships].sort((a, b) => b - a), touching, salvo };
}

/** The rules with only those house rules that change something. A fleet of one's own says whether it may touch. */
export function withLayout(rules: SeaBattleRules, { size, ships, touching, salvo }: Layout): SeaBattleRules {
  const plain = usual(rules);
  const ownFleet = String(ships) !== String(plain.ships) || touching !== plain.touching;
  return {
    fleet: rules.fleet,
    after_hit: rules.after_hit,
    ...(size !== plain.size && { size }),
    ...(ownFleet && { ships, touching }),
    ...(salvo !== plain.salvo && { salvo }),
  };
}
