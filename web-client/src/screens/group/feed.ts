import { effect, signal } from "@preact/signals";
import { visible } from "../../platform/visibility";
import type { Entry } from "../../session/player/entry";
import { adopt } from "../../session/player/notes";
import type { GroupMessage, GroupRole, GroupView, ServerMessage } from "../../wire";
import { LiveFeed } from "../organiser/feed";

export type Outline = Extract<GroupMessage, { type: "outside" }>;

export class GroupFeed extends LiveFeed<GroupView, GroupRole, GroupMessage> {
  /** What an outsider is told of the group. Null for a member or an organiser. */
  readonly outline = signal<Outline | null>(null);
  /** Whether they have been a member or an organiser during this visit. */
  wasInside = false;

  constructor(
    readonly id: string,
    entry: Entry,
  ) {
    super(`groups/${id}`, entry);
    this.stops.push(
      effect(() => void (this.health.value === "up" && this.line.mention({ type: "looking", value: visible.value }))),
    );
  }

  protected override hear(message: GroupMessage | ServerMessage): void {
    switch (message.type) {
      case "outside":
        this.outline.value = message;
        this.view.value = this.you.value = null;
        break;
      case "you":
        this.entry.accept();
        this.wasInside = true;
        // An organiser who came by a link plays with a second token.
        if (message.token && this.you.peek()?.member == null) adopt([{ id: this.id, token: message.token }]);
        this.you.value = message;
        break;
      case "group":
        this.outline.value = null;
        this.show(message);
        break;
      default:
        super.hear(message);
    }
  }
}

/** What every part of a group's page is given. */
export interface Visit {
  feed: GroupFeed;
  view: GroupView;
  you: GroupRole;
}
