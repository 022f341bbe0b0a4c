//! Keeps the web client's `wire.ts` the same as the Rust types and constants.

use std::collections::BTreeMap;

use chautari_engine::{Action, GameId, Review, Rules, StudyAnswer, StudyQuestion, TimeControl};
use chautari_play::protocol::{
    self, Added, Appointed, ChatPage, ChatText, Command, Created, Entered, Entrant, Joined, Moves,
    Name, Names, NewRoom, NewTournament, Paired, Queues, Refusal, Replay, ServerMessage, Signal,
    TournamentCreated, TournamentMessage,
};
use chautari_wasm::{CallContext, EngineCalls};
use serde_json::json;
use ts_rs::{Config, TS, TypeVisitor};

use super::admin::{AdminAction, AdminOverview, AdminReports, RecentSubject};
use super::keyring::Keyring;
use super::rooms::Summaries;
use super::site::Description;
use crate::usage::UsageCounts;

const REGENERATE: &str = "UPDATE_WIRE=1 cargo test -p chautari --lib typescript";

struct Declarations(Config, BTreeMap<String, String>);

impl TypeVisitor for Declarations {
    fn visit<T: TS + 'static + ?Sized>(&mut self) {
        let has_own_name = T::output_path().is_some();
        if has_own_name && self.1.insert(T::ident(&self.0), T::decl(&self.0)).is_none() {
            T::visit_dependencies(self);
        }
    }
}

/// `LIMITS`, `TOURNAMENT`, and a constant such as `SEA_BATTLE` for each game.
fn constants() -> String {
    let limits = json!({ "name": Name::LONGEST, "title": protocol::Title::LONGEST, "chat": ChatText::LONGEST, "card_code": chautari_play::player::Pass::CLASS_CARD_LETTERS, "slow_move": TimeControl::SLOW });
    let games = GameId::ALL.iter().map(|&game| {
        let mut constants = game.write_constants(serde_json::value::Serializer).unwrap();
        constants["defaults"] = json!(game.default_rules())["rules"].take();
        constants["ladder"] = json!(game.ladder());
        constants["rounds"] = json!(game.rounds());
        constants["negotiable"] = json!(game.is_negotiable());
        (game.name().to_uppercase(), constants)
    });
    let all = games.chain([
        ("LIMITS".to_owned(), limits),
        ("TOURNAMENT".to_owned(), NewTournament::constants()),
    ]);
    all.map(|(name, value)| format!("export const {name} = {value} as const;\n")).collect()
}

#[test]
fn the_client_has_the_current_types() {
    let mut types = Declarations(Config::new().with_large_int("number"), BTreeMap::new());
    <(ServerMessage, Signal, Command, Refusal)>::visit_generics(&mut types);
    <(NewRoom, Created, Joined, Description, Replay, Moves)>::visit_generics(&mut types);
    <(AdminAction, AdminOverview, AdminReports, RecentSubject, UsageCounts)>::visit_generics(
        &mut types,
    );
    <(Summaries, Keyring, ChatPage)>::visit_generics(&mut types);
    <(protocol::Profile, protocol::NewNotes, protocol::Adoption, protocol::NewPass)>::visit_generics(&mut types);
    <(protocol::PassOwner, protocol::Opponents, protocol::Places)>::visit_generics(&mut types);
    <(protocol::PlayerSignal, protocol::PlayerMessage)>::visit_generics(&mut types);
    <(NewTournament, TournamentCreated, Entered, TournamentMessage, Paired, Queues)>::visit_generics(&mut types);
    <(Added, Appointed, Entrant, Names)>::visit_generics(&mut types);
    <(protocol::NewGroup, protocol::GroupCreated, protocol::Memberships)>::visit_generics(
        &mut types,
    );
    <(protocol::GroupMessage, protocol::MemberStanding, protocol::Challenged)>::visit_generics(
        &mut types,
    );
    <(protocol::GroupGames, protocol::MemberHistory)>::visit_generics(&mut types);
    <(protocol::GroupTournaments, protocol::ClassCards, protocol::SignedIn)>::visit_generics(
        &mut types,
    );
    <(protocol::NewAssignment, protocol::AssignmentsDone)>::visit_generics(&mut types);
    <(Action, Review, Rules, EngineCalls, CallContext)>::visit_generics(&mut types);
    <(StudyQuestion, StudyAnswer)>::visit_generics(&mut types);
    let lines: String =
        types.1.values().map(|declaration| format!("export {declaration}\n")).collect();
    let current =
        format!("// Generated from the Rust types by: {REGENERATE}\n{lines}{}", constants());

    let path = concat!(env!("CARGO_MANIFEST_DIR"), "/../web-client/src/wire.ts");
    if std::env::var_os("UPDATE_WIRE").is_some() {
        std::fs::write(path, &current).unwrap();
    }
    assert!(
        std::fs::read_to_string(path).unwrap() == current,
        "wire.ts is stale; run {REGENERATE}"
    );
}
