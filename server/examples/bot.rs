//! A bot of your own, written against `docs/protocol.md` alone. It takes the free seat of an
//! invite and plays either game at random until the match is over. It reconnects if it must.
//!
//! ```sh
//! cargo run --example bot -- http://localhost:8080/r/ROOM
//! ```

use std::time::Duration;

use anyhow::{Context, bail, ensure};
use futures_util::{SinkExt, StreamExt};
use rand::seq::{IndexedRandom, IteratorRandom};
use reqwest::StatusCode;
use serde_json::{Value, json};
use tokio_tungstenite::tungstenite::Message;

#[tokio::main(flavor = "current_thread")]
async fn main() -> anyhow::Result<()> {
    let link = std::env::args().nth(1).context("usage: bot INVITE_LINK")?;
    let (site, rest) = link.rsplit_once("/r/").context("that is not an invite link")?;
    let room: String = rest.chars().take_while(char::is_ascii_alphanumeric).collect();
    let api = format!("{site}/api/rooms/{room}");

    let join = reqwest::Client::new().post(format!("{api}/join"));
    let body = json!({ "name": "Example bot", "bot": true });
    let joined: Value = join.json(&body).send().await?.json().await?;
    ensure!(joined["token"].is_string(), "can't join: {}", joined["message"]);

    loop {
        match play(&api, &joined["token"]).await {
            Ok(last_words) => {
                println!("{last_words}");
                return Ok(());
            }
            Err(error) => eprintln!("reconnecting: {error}"),
        }
        tokio::time::sleep(Duration::from_secs(1)).await;
        let status = reqwest::get(&api).await.map(|answer| answer.status());
        ensure!(status.ok() != Some(StatusCode::NOT_FOUND), "the room is gone");
    }
}

/// Plays on one socket, and fails if that is lost. The server sends a new one the whole state.
async fn play(api: &str, token: &Value) -> anyhow::Result<String> {
    let url = format!("{api}/socket").replacen("http", "ws", 1);
    let (mut socket, _) = tokio_tungstenite::connect_async(url).await?;
    let hello = json!({ "type": "hello", "token": token });
    socket.send(Message::text(hello.to_string())).await?;

    // A state also comes when someone chats or connects, and the same turn needs no second answer.
    let mut answered = Value::Null;
    // The server pings, so a long silence means that the connection is dead.
    while let Some(frame) = tokio::time::timeout(Duration::from_secs(90), socket.next()).await? {
        let Message::Text(text) = frame? else { continue };
        let message: Value = serde_json::from_str(&text)?;
        if message["type"] == "error" {
            eprintln!("refused: {}", message["message"]);
            if message["code"] == "bad_token" {
                return Ok("the seat has been taken away".into());
            }
            if message["code"] == "unavailable" || message["code"] == "rate_limited" {
                tokio::time::sleep(Duration::from_secs(1)).await;
                socket.send(Message::text(answered.to_string())).await?;
            }
        } else if message["type"] == "state" && message["status"] == "over" {
            return Ok(format!("match over, {}", message["score"]));
        } else if message["type"] == "state"
            && let Some(command) = respond(&message)
            && command["id"] != answered["id"]
        {
            socket.send(Message::text(command.to_string())).await?;
            answered = command;
        }
    }
    bail!("the server closed the socket")
}

/// The command that a state calls for, if any. Its id is the same for the same situation.
fn respond(state: &Value) -> Option<Value> {
    let (round, turn) = (&state["round"], &state["turn"]);
    if state["status"] == "round_over" {
        let id = format!("after {round}");
        return Some(json!({ "type": "offer", "id": id, "round": round, "offer": "next_round" }));
    }
    if !state["awaiting"].as_array()?.contains(&state["you"]) {
        return None;
    }
    let action = match state["game"].as_str()? {
        "sea_battle" => sea_battle(&state["view"], state["you"].as_u64()? as usize)?,
        "bagh_chal" => bagh_chal(&state["view"])?,
        _ => return None,
    };
    let id = format!("{round} {turn} {}", action["type"].as_str()?);
    Some(json!({ "type": "act", "id": id, "round": round, "turn": turn, "action": action }))
}

fn sea_battle(view: &Value, seat: usize) -> Option<Value> {
    if view["seas"][seat]["ready"] == false {
        return Some(json!({ "type": "ready" }));
    }
    let cells = view["seas"][1 - seat]["cells"].as_str()?;
    let side = cells.len().isqrt();
    let name =
        |index: usize| format!("{}{}", char::from(b'A' + (index % side) as u8), index / side + 1);
    let unknown = cells.match_indices('.').map(|(index, _)| name(index));
    Some(match view["shots"].as_u64() {
        Some(shots) => {
            json!({ "type": "salvo", "cells": unknown.sample(&mut rand::rng(), shots as usize) })
        }
        None => json!({ "type": "shoot", "cell": unknown.choose(&mut rand::rng())? }),
    })
}

fn bagh_chal(view: &Value) -> Option<Value> {
    Some(json!({ "type": "move", "move": view["legal"].as_array()?.choose(&mut rand::rng())? }))
}
