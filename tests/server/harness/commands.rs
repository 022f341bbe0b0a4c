//! The commands of the protocol, without the fields that [`Socket::submit`](super::Socket) adds.

use super::{Value, json, list, number, text};

pub(crate) fn act(action: Value) -> Value {
    json!({"type": "act", "action": action})
}

pub(crate) fn arrange(ships: Value) -> Value {
    act(json!({"type": "arrange", "ships": ships}))
}

pub(crate) fn shuffle() -> Value {
    act(json!({"type": "shuffle"}))
}

pub(crate) fn ready() -> Value {
    act(json!({"type": "ready"}))
}

pub(crate) fn shoot(cell: &str) -> Value {
    act(json!({"type": "shoot", "cell": cell}))
}

pub(crate) fn salvo(cells: &str) -> Value {
    act(json!({"type": "salvo", "cells": cells.split_whitespace().collect::<Vec<_>>()}))
}

pub(crate) fn play(notation: &str) -> Value {
    act(json!({"type": "move", "move": notation}))
}

pub(crate) fn resign() -> Value {
    json!({"type": "resign"})
}

pub(crate) fn leave() -> Value {
    json!({"type": "leave"})
}

pub(crate) fn offer(what: &str) -> Value {
    json!({"type": "offer", "offer": what})
}

pub(crate) fn decline() -> Value {
    json!({"type": "decline"})
}

pub(crate) fn say(text: &str) -> Value {
    json!({"type": "chat", "text": text})
}

/// Something legal for the viewer of a state of either game, who must be awaited.
pub(crate) fn any_move(state: &Value) -> Value {
    let (view, you) = (&state["view"], number(&state["you"]) as usize);
    if state["game"] == "bagh_chal" {
        let legal = list(&view["legal"]);
        return play(text(&legal[number(&state["turn"]) as usize * 7 % legal.len()]));
    }
    if view["seas"][you]["ready"] == false {
        return ready();
    }
    let cells = text(&view["seas"][1 - you]["cells"]);
    let open = cells.match_indices('.').map(|(index, _)| cell_in(cells.len().isqrt(), index));
    match view["shots"].as_u64() {
        Some(shots) => salvo(&open.take(shots as usize).collect::<Vec<_>>().join(" ")),
        None => shoot(&open.take(1).collect::<String>()),
    }
}

/// From a cell's place in `cells`.
pub(crate) fn cell_name(index: usize) -> String {
    cell_in(10, index)
}

pub(crate) fn cell_in(side: usize, index: usize) -> String {
    format!("{}{}", char::from(b'A' + (index % side) as u8), index / side + 1)
}
