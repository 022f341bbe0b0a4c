//! The list of games, and types that stand for any of them.
//!
//! These are what a server handles, so that it never has to name a game.

use rand::Rng;
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use crate::{
    Aids, Bots, Coach, Draw, Drawing, Frame, Game, Illegal, Ladder, Misread, Query, Seat, Status,
    Strength, Study, Viewer, Work,
};

/// Work that needs a game's own types, for [`GameId::run`]. It is how a tool covers every game.
pub trait ForAnyGame {
    type Output;

    fn run<G: Bots>(self, aids: Aids<G::Tables>) -> Self::Output;
}

fn wrong_game() -> Illegal {
    Illegal { rule: "wrong_game", message: "that belongs to another game".into() }
}

fn widen<V>(frames: Vec<Frame<V>>, any_view: fn(V) -> View) -> Vec<Frame<View>> {
    let widen = |Frame { seat, notation, view }| Frame { seat, notation, view: any_view(view) };
    frames.into_iter().map(widen).collect()
}

/// Takes each game's module and type, its name in an address, and `with Study` if it has that.
macro_rules! games {
    ($($module:ident::$game:ident at $path:literal $(with $study:ident)?),+) => {
        $(use crate::$module::$game;)+

        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, ts_rs::TS)]
        #[serde(rename_all = "snake_case")]
        pub enum GameId { $($game),+ }

        /// A game and its settings.
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, ts_rs::TS)]
        #[serde(tag = "game", content = "rules", rename_all = "snake_case")]
        pub enum Rules { $($game(<$game as Game>::Rules)),+ }

        #[derive(Clone, Debug, Serialize, Deserialize, ts_rs::TS)]
        #[serde(rename_all = "snake_case")]
        pub enum Deal { $($game(<$game as Game>::Deal)),+ }

        #[derive(Clone, Debug, Serialize, Deserialize, ts_rs::TS)]
        #[serde(rename_all = "snake_case")]
        pub enum Action { $($game(<$game as Game>::Action)),+ }

        #[derive(Debug, Serialize, ts_rs::TS)]
        #[serde(untagged)]
        #[allow(clippy::large_enum_variant, reason = "a box would cost every view an allocation")]
        pub enum View { $($game(<$game as Game>::View)),+ }

        #[derive(Debug, Serialize)]
        #[serde(untagged)]
        pub enum Record { $($game(<$game as Game>::Record)),+ }

        #[derive(Debug, Serialize, ts_rs::TS)]
        #[serde(untagged)]
        pub enum Review { $($game(<$game as Coach>::Review)),+ }

        #[derive(Debug, Serialize, ts_rs::TS)]
        #[serde(untagged)]
        pub enum Hint { $($game(<$game as Coach>::Hint)),+ }

        /// What may be asked of the games that implement [`Study`].
        #[derive(Deserialize, ts_rs::TS)]
        #[serde(rename_all = "snake_case")]
        pub enum StudyQuestion { $($($game(<$game as $study>::Question),)?)+ }

        #[derive(Serialize, ts_rs::TS)]
        #[serde(untagged)]
        pub enum StudyAnswer { $($($game(<$game as $study>::Answer),)?)+ }

        impl StudyQuestion {
            pub fn answer(self, aids: &Aids) -> Result<StudyAnswer, Misread> {
                match self {
                    $($(StudyQuestion::$game(question) => {
                        <$game as $study>::answer(question, &aids.$module()).map(StudyAnswer::$game)
                    })?)+
                }
            }
        }

        /// A round of any game. Its methods are those of [`Game`], [`Bots`] and [`Coach`].
        #[derive(Clone, Debug)]
        #[allow(clippy::large_enum_variant, reason = "a box would cost every move an allocation")]
        pub enum Round { $($game(<$game as Game>::Rules, $game)),+ }

        /// Each game's [`Bots::Tables`].
        #[derive(Clone, Default)]
        pub struct Tables { $(pub $module: <$game as Bots>::Tables),+ }

        impl Aids {
            $(pub fn $module(&self) -> Aids<<$game as Bots>::Tables> {
                Aids { tables: self.tables.$module.clone(), effort: self.effort }
            })+
        }

        impl GameId {
            pub const ALL: &[GameId] = &[$(GameId::$game),+];

            /// The game's name in JSON, such as `sea_battle`.
            pub fn name(self) -> &'static str {
                match self { $(GameId::$game => stringify!($module)),+ }
            }

            /// The game's name in an address, such as `sea-battle`.
            pub fn path(self) -> &'static str {
                match self { $(GameId::$game => $path),+ }
            }

            pub fn at(path: &str) -> Option<GameId> {
                GameId::ALL.iter().copied().find(|game| game.path() == path)
            }

            /// Empty for a game that does not implement [`Study`].
            pub fn study_routes(self) -> &'static [(&'static str, Work)] {
                match self {
                    $($(GameId::$game => <$game as $study>::ROUTES,)?)+
                    _ => &[],
                }
            }

            pub fn run<T: ForAnyGame>(self, task: T, aids: &Aids) -> T::Output {
                match self { $(GameId::$game => task.run::<$game>(aids.$module())),+ }
            }

            pub fn rounds(self) -> &'static [u8] {
                match self { $(GameId::$game => $game::ROUNDS),+ }
            }

            pub fn ladder(self) -> Ladder {
                match self { $(GameId::$game => $game::LADDER),+ }
            }

            pub fn is_negotiable(self) -> bool {
                match self { $(GameId::$game => $game::NEGOTIABLE),+ }
            }

            /// Whether its expert and its coach do better with [`Tables`].
            pub fn uses_tables(self) -> bool {
                match self { $(GameId::$game => size_of::<<$game as Bots>::Tables>() > 0),+ }
            }

            pub fn write_constants<S: Serializer>(self, to: S) -> Result<S::Ok, S::Error> {
                match self { $(GameId::$game => $game::constants().serialize(to)),+ }
            }

            pub fn draw_query(self, query: &Query) -> Result<Drawing, Misread> {
                match self { $(GameId::$game => $game::draw_query(query)),+ }
            }

            pub fn shuffle(self) -> Option<Action> {
                match self { $(GameId::$game => $game::shuffle().map(Action::$game)),+ }
            }

            /// The record of a round that was given up before it was dealt.
            pub fn empty_record(self) -> Record {
                match self { $(GameId::$game => Record::$game(Default::default())),+ }
            }

            pub fn default_rules(self) -> Rules {
                match self { $(GameId::$game => Rules::$game(Default::default())),+ }
            }

            pub fn read_rules<'de, D: Deserializer<'de>>(
                self,
                from: D,
            ) -> Result<Result<Rules, Illegal>, D::Error> {
                Ok(match self { $(GameId::$game => $game::read_rules(from)?.map(Rules::$game)),+ })
            }
        }

        impl Rules {
            pub fn game(self) -> GameId {
                match self { $(Rules::$game(_) => GameId::$game),+ }
            }

            pub fn check(self) -> Result<(), Illegal> {
                match self { $(Rules::$game(rules) => $game::check(rules)),+ }
            }

            pub fn version(self) -> u32 {
                match self { $(Rules::$game(rules) => $game::version(rules)),+ }
            }

            pub fn deal(self, rng: &mut impl Rng) -> Deal {
                match self { $(Rules::$game(rules) => Deal::$game($game::deal(rules, rng))),+ }
            }
        }

        impl View {
            pub fn draw(&self) -> Drawing {
                match self { $(View::$game(view) => $game::draw(view)),+ }
            }
        }

        impl Action {
            pub fn is_setup(&self) -> bool {
                match self { $(Action::$game(action) => $game::is_setup(action)),+ }
            }
        }

        impl Round {
            pub(crate) fn start(rules: Rules, first: Seat, deal: &Deal) -> Result<Round, Illegal> {
                match (rules, deal) {
                    $((Rules::$game(rules), Deal::$game(deal)) => {
                        Ok(Round::$game(rules, $game::start(rules, first, deal)?))
                    })+
                    _ => Err(wrong_game()),
                }
            }

            pub(crate) fn apply(&mut self, seat: Seat, action: &Action) -> Result<(), Illegal> {
                match (self, action) {
                    $((Round::$game(_, game), Action::$game(action)) => game.apply(seat, action),)+
                    _ => Err(wrong_game()),
                }
            }

            pub(crate) fn take_back(&mut self) -> bool {
                match self { $(Round::$game(_, game) => game.take_back()),+ }
            }

            pub(crate) fn view(&self, viewer: Viewer) -> View {
                match self { $(Round::$game(_, game) => View::$game(game.view(viewer))),+ }
            }

            pub fn game(&self) -> GameId {
                match self { $(Round::$game(..) => GameId::$game),+ }
            }

            pub fn status(&self) -> Status {
                match self { $(Round::$game(_, game) => game.status()),+ }
            }

            pub fn roll(&self, action: Action, rng: &mut impl Rng) -> Action {
                match (self, action) {
                    $((Round::$game(_, game), Action::$game(action)) => {
                        Action::$game(game.roll(action, rng))
                    })+
                    (_, foreign) => foreign,
                }
            }

            /// What the bot in `seat` does next, knowing only its own view.
            pub fn bot_actions(
                &self,
                seat: Seat,
                strength: impl Into<Strength>,
                aids: &Aids,
                rng: &mut impl Rng,
            ) -> Vec<Action> {
                let strength = strength.into();
                let in_setup = matches!(self.status(), Status::Setup(_));
                match self {
                    $(Round::$game(rules, game) => {
                        let view = game.view(Viewer::Player(seat));
                        let prepared = in_setup.then(|| $game::prepare(*rules, strength, rng)).flatten();
                        let chosen = $game::choose(*rules, &view, seat, strength, &aids.$module(), rng);
                        prepared.into_iter().chain([chosen]).map(Action::$game).collect()
                    })+
                }
            }

            /// It hides nothing, so it is only for a round that has ended.
            pub fn replay(&self) -> Vec<Frame<View>> {
                self.frames(Viewer::Hindsight)
            }

            pub(crate) fn frames(&self, viewer: Viewer) -> Vec<Frame<View>> {
                match self { $(Round::$game(_, game) => widen(game.frames(viewer), View::$game)),+ }
            }

            pub fn record(&self) -> Record {
                match self { $(Round::$game(_, game) => Record::$game(game.record())),+ }
            }

            /// For whoever's turn it is, knowing only their own view.
            pub fn hint(&self, aids: &Aids) -> Option<Hint> {
                let Status::Turn(seat) = self.status() else { return None };
                Some(match self {
                    $(Round::$game(rules, game) => {
                        let view = game.view(Viewer::Player(seat));
                        Hint::$game($game::hint(*rules, &view, seat, &aids.$module()))
                    })+
                })
            }

            pub fn review(&self, aids: &Aids) -> Review {
                match self { $(Round::$game(_, game) => Review::$game(game.review(&aids.$module()))),+ }
            }
        }
    };
}

games! {
    sea_battle::SeaBattle at "sea-battle",
    bagh_chal::BaghChal at "bagh-chal" with Study
}

/// Why a round ended. A game adds its own ways to those that any round has.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, ts_rs::TS)]
#[serde(rename_all = "snake_case")]
pub enum Reason {
    FleetSunk,
    GoatsCaptured,
    TigersTrapped,
    GoatsTrapped,
    Repetition,
    NoProgress,
    Agreement,
    Resignation,
    Timeout,
    /// The loser went away, and the winner claimed the round.
    Abandoned,
    /// The match was called off.
    Unfinished,
    /// A tournament's organiser removed the loser.
    Removed,
    /// A tournament's organiser entered the result.
    Adjudication,
}
