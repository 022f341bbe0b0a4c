//! A round: placing, then shooting in turns.

use arrayvec::ArrayVec;
use rand::{Rng, SeedableRng};
use serde::{Deserialize, Serialize};

use super::cell::{AREA, Cell};
use super::fleet::Fleet;
use super::rules::{AfterHit, SeaBattleRules};
use super::sea::{Impact, Sea};
use super::ship::Ship;
use super::view::SeaBattleView;
use crate::{BySeat, Frame, Game, Illegal, Outcome, QuickRng, Reason, Seat, Status, Viewer};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct SeaBattle {
    pub(super) rules: SeaBattleRules,
    pub(super) seas: BySeat<Sea>,
    first: Seat,
    shooter: Seat,
    is_solo: bool,
    shots: ArrayVec<Cell, { 2 * AREA }>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "ts-rs", derive(ts_rs::TS))]
#[serde(tag = "type", rename_all = "snake_case")]
#[non_exhaustive]
pub enum SeaBattleAction {
    Arrange {
        ships: Vec<Ship>,
    },
    Shuffle,
    Ready,
    Shoot {
        #[cfg_attr(feature = "ts-rs", ts(type = "string"))]
        cell: Cell,
    },
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize)]
pub struct SeaBattleRecord {
    fleets: BySeat<Vec<Ship>>,
}

impl SeaBattle {
    /// A round in which only the host shoots, to count the shots that a bot needs.
    pub fn solo(rules: SeaBattleRules, deal: &BySeat<Vec<Ship>>) -> Result<SeaBattle, Illegal> {
        Ok(SeaBattle { is_solo: true, ..SeaBattle::start(rules, Seat::Host, deal)? })
    }

    fn shoot(&mut self, seat: Seat, cell: Cell) -> Result<(), Illegal> {
        let refuse = |rule, message: &str| Err(Illegal { rule, message: message.into() });
        match self.status() {
            Status::Turn(shooter) if shooter == seat => {}
            Status::Turn(_) => return refuse("out_of_turn", "it is the opponent's turn"),
            Status::Over(_) => return refuse("out_of_turn", "the round is over"),
            Status::Setup(_) => return refuse("still_placing", "both must be ready before a shot"),
        }
        let impact = self.seas[seat.other()].shoot(cell)?;
        self.shots.push(cell);
        let passes = impact == Impact::Miss || self.rules.after_hit == AfterHit::Pass;
        if passes && !self.is_solo {
            self.shooter = seat.other();
        }
        Ok(())
    }

    /// Each shot, with who fired it and the round as it stood just before.
    pub(super) fn history(&self) -> impl Iterator<Item = (Seat, Cell, SeaBattle)> {
        let mut round = SeaBattle {
            seas: BySeat::from_fn(|seat| self.seas[seat].before_any_shot()),
            shooter: self.first,
            shots: ArrayVec::new(),
            ..*self
        };
        self.shots.iter().map(move |&cell| {
            let before = round.clone();
            round.shoot(before.shooter, cell).expect("the shot was legal when it was fired");
            (before.shooter, cell, before)
        })
    }
}

impl Game for SeaBattle {
    const ROUNDS: &'static [u8] = &[1, 3, 5];

    type Rules = SeaBattleRules;
    type Deal = BySeat<Vec<Ship>>;
    type Action = SeaBattleAction;
    type View = SeaBattleView;
    type Record = SeaBattleRecord;

    fn deal(rules: SeaBattleRules, rng: &mut impl Rng) -> Self::Deal {
        let rng = &mut QuickRng::from_rng(rng);
        BySeat::from_fn(|_| Fleet::random(rules.fleet, rng).ships().to_vec())
    }

    fn start(rules: SeaBattleRules, first: Seat, deal: &Self::Deal) -> Result<Self, Illegal> {
        let sea = |ships| Fleet::new(rules.fleet, ships).map(|fleet| Sea::new(rules.fleet, fleet));
        let seas = BySeat(sea(&deal.0)?, sea(&deal.1)?);
        Ok(SeaBattle { rules, seas, first, shooter: first, is_solo: false, shots: ArrayVec::new() })
    }

    fn status(&self) -> Status {
        let placing = BySeat::from_fn(|seat| !self.seas[seat].ready);
        if placing.0 || placing.1 {
            return Status::Setup(placing);
        }
        match Seat::BOTH.into_iter().find(|seat| self.seas[seat.other()].is_defeated()) {
            None => Status::Turn(self.shooter),
            winner => Status::Over(Outcome { winner, reason: Reason::FleetSunk }),
        }
    }

    fn is_setup(action: &SeaBattleAction) -> bool {
        !matches!(action, SeaBattleAction::Shoot { .. })
    }

    fn shuffle() -> Option<SeaBattleAction> {
        Some(SeaBattleAction::Shuffle)
    }

    fn roll(&self, action: SeaBattleAction, rng: &mut impl Rng) -> SeaBattleAction {
        match action {
            SeaBattleAction::Shuffle => {
                Fleet::random(self.rules.fleet, &mut QuickRng::from_rng(rng)).into()
            }
            settled => settled,
        }
    }

    fn apply(&mut self, seat: Seat, action: &SeaBattleAction) -> Result<(), Illegal> {
        let kind = self.rules.fleet;
        match action {
            SeaBattleAction::Shoot { cell } => self.shoot(seat, *cell)?,
            _ if self.seas[seat].ready => {
                let message = "the fleet is already placed: ready is final".into();
                return Err(Illegal { rule: "already_placed", message });
            }
            SeaBattleAction::Arrange { ships } => {
                self.seas[seat] = Sea::new(kind, Fleet::new(kind, ships)?);
            }
            SeaBattleAction::Ready => self.seas[seat].ready = true,
            SeaBattleAction::Shuffle => {
                let message = "a shuffle must be rolled into a layout first".into();
                return Err(Illegal { rule: "wrong_fleet", message });
            }
        }
        Ok(())
    }

    fn view(&self, viewer: Viewer) -> SeaBattleView {
        let all_shown = viewer == Viewer::Hindsight || matches!(self.status(), Status::Over(_));
        let sea = |seat| self.seas[seat].view(all_shown || viewer == Viewer::Player(seat));
        SeaBattleView { seas: BySeat::from_fn(sea) }
    }

    fn replay(&self) -> Vec<Frame<SeaBattleView>> {
        self.frames(Viewer::Hindsight)
    }

    fn frames(&self, viewer: Viewer) -> Vec<Frame<SeaBattleView>> {
        let (mut seat, mut notation) = (None, None);
        let mut frames = Vec::with_capacity(self.shots.len() + 1);
        for (shooter, cell, before) in self.history() {
            frames.push(Frame { seat, notation, view: before.view(viewer) });
            (seat, notation) = (Some(shooter), Some(cell.to_string()));
        }
        frames.push(Frame { seat, notation, view: self.view(viewer) });
        frames
    }

    fn record(&self) -> SeaBattleRecord {
        SeaBattleRecord { fleets: BySeat::from_fn(|seat| self.seas[seat].fleet().ships().to_vec()) }
    }
}

impl From<Fleet> for SeaBattleAction {
    fn from(fleet: Fleet) -> SeaBattleAction {
        SeaBattleAction::Arrange { ships: fleet.ships().to_vec() }
    }
}
