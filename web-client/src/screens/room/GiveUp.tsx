import { useState } from "preact/hooks";
import { SEATS } from "../../games/board/seats";
import { person, t } from "../../i18n";
import { Confirm } from "../../ui/Dialog";
import { Segments } from "../../ui/Segments";
import type { Sitting } from "./sitting";

/** Asks before a round is resigned or the match is left. On one device it also asks who gives up. */
export function GiveUp({ how, onClose, state, table, send }: Sitting & { how: "resign" | "leave"; onClose(): void }) {
  const shared = table.you === null;
  const [loser, setLoser] = useState(state.you ?? 0);
  // The round that was meant, should another begin while the question is open.
  const [round] = useState(state.round);
  return (
    <Confirm
      words={{
        question: t(`confirm-${how}-question`),
        action: t(`confirm-${how}-action`),
        consequence: t(`confirm-${how}-consequence`, person(shared ? table.names[loser] : null)),
      }}
      onConfirm={() => void send(how === "resign" ? { type: how, round, loser } : { type: how, loser })}
      onClose={onClose}
    >
      {shared && (
        <Segments
          label={t("confirm-who")}
          options={SEATS.map((value) => ({ value, label: table.names[value] }))}
          value={loser}
          onChange={setLoser}
        />
      )}
    </Confirm>
  );
}
