//! A round: placing, then shooting in turns.

use arrayvec::ArrayVec;
use rand::{Rng, SeedableRng};
use serde::{Deserialize, Serialize};

use super::cell::{AREA, Cell};
use super::cells::Cells;
use super::dealer;
use super::fleet::Fleet;
use super::plan::Plan;
use super::rules::{AfterHit, Salvo, SeaBattleRules};
use super::sea::{Impact, Sea};
use super::ship::Ship;
use super::view::{SeaBattleView, SeaView};
use crate::{BySeat, Frame, Game, Illegal, Outcome, QuickRng, Reason, Seat, Status, Viewer};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct SeaBattle {
    pub(super) rules: SeaBattleRules,
    pub(super) plan: Plan,
    pub(super) seas: BySeat<Sea>,
    first: Seat,
    shooter: Seat,
    is_solo: bool,
    shots: ArrayVec<Cell, { 2 * AREA }>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, ts_rs::TS)]
#[serde(tag = "type", rename_all = "snake_case")]
pub enum SeaBattleAction {
    Arrange {
        ships: Vec<Ship>,
    },
    Shuffle,
    Ready,
    Shoot {
        #[ts(type = "string")]
        cell: Cell,
    },
    Salvo {
        #[ts(type = "Array<string>")]
        cells: Vec<Cell>,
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

    /// How many cells the next turn fires at, in a salvo game.
    pub(super) fn salvo_size(&self) -> Option<u8> {
        let full = match self.rules.salvo.unwrap_or_default() {
            Salvo::Off => return None,
            _ if matches!(self.status(), Status::Over(_)) => 0,
            Salvo::Three => 3,
            Salvo::ShipsAfloat => self.seas[self.shooter].ships_afloat,
        };
        Some(full.min(self.seas[self.shooter.other()].open(&self.plan).len() as u8))
    }

    fn shoot(&mut self, seat: Seat, cells: &[Cell], as_salvo: bool) -> Result<(), Illegal> {
        let refuse = |rule, message: &str| Err(Illegal { rule, message: message.into() });
        match self.status() {
            Status::Turn(shooter) if shooter == seat => {}
            Status::Turn(_) => return refuse("out_of_turn", "it is the opponent's turn"),
            Status::Over(_) => return refuse("out_of_turn", "the round is over"),
            Status::Setup(_) => return refuse("still_placing", "both must be ready before a shot"),
        }
        match self.salvo_size() {
            None if as_salvo => return refuse("wrong_count", "this game has no salvos: use shoot"),
            Some(due) if !as_salvo || !are_distinct(due, cells) => {
                return refuse(
                    "wrong_count",
                    &format!("it takes a salvo of {due} different cells"),
                );
            }
            _ => {}
        }
        let impact = self.seas[seat.other()].shoot(&self.plan, cells)?;
        self.shots.extend(cells.iter().copied());
        let passes = as_salvo || impact == Impact::Miss || self.rules.after_hit == AfterHit::Pass;
        if passes && !self.is_solo {
            self.shooter = seat.other();
        }
        Ok(())
    }

    /// The cells of each turn, with who fired at them and the round as it stood just before.
    pub(super) fn history(&self) -> impl Iterator<Item = (Seat, &[Cell], SeaBattle)> {
        let mut round = SeaBattle {
            seas: BySeat::from_fn(|seat| self.seas[seat].before_any_shot()),
            shooter: self.first,
            shots: ArrayVec::new(),
            ..*self
        };
        std::iter::from_fn(move || {
            let rest = self.shots.get(round.shots.len()..).filter(|rest| !rest.is_empty())?;
            let (before, salvo) = (round.clone(), round.salvo_size());
            let cells = &rest[..salvo.map_or(1, usize::from)];
            let fired = round.shoot(before.shooter, cells, salvo.is_some());
            fired.expect("the shots were legal when they were fired");
            Some((before.shooter, cells, before))
        })
    }
}

/// Whether there are `count` cells, and none comes twice.
fn are_distinct(count: u8, cells: &[Cell]) -> bool {
    let different: Cells = cells.iter().copied().collect();
    cells.len() == usize::from(count) && different.len() == u32::from(count)
}

impl Game for SeaBattle {
    const ROUNDS: &'static [u8] = &[1, 3, 5];

    type Rules = SeaBattleRules;
    type Deal = BySeat<Vec<Ship>>;
    type Action = SeaBattleAction;
    type View = SeaBattleView;
    type Record = SeaBattleRecord;

    fn constants() -> impl Serialize {
        super::plan::constants()
    }

    fn check(rules: SeaBattleRules) -> Result<(), Illegal> {
        if rules.has_house_rules() { dealer::check(&rules.into()) } else { Ok(()) }
    }

    fn version(rules: SeaBattleRules) -> u32 {
        if rules.has_house_rules() { 2 } else { 1 }
    }

    /// Rules that [`Game::check`] refuses may get no ships, which [`Game::start`] then refuses.
    fn deal(rules: SeaBattleRules, rng: &mut impl Rng) -> Self::Deal {
        let (plan, rng) = (rules.into(), &mut QuickRng::from_rng(rng));
        let ships = |fleet: Fleet| fleet.ships().to_vec();
        BySeat::from_fn(|_| dealer::deal(&plan, rng).map(ships).unwrap_or_default())
    }

    fn start(rules: SeaBattleRules, first: Seat, deal: &Self::Deal) -> Result<Self, Illegal> {
        let plan = rules.into();
        let sea = |ships| Fleet::new(&plan, ships).map(Sea::new);
        Ok(SeaBattle {
            rules,
            plan,
            seas: BySeat(sea(&deal.0)?, sea(&deal.1)?),
            first,
            shooter: first,
            is_solo: false,
            shots: ArrayVec::new(),
        })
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
        !matches!(action, SeaBattleAction::Shoot { .. } | SeaBattleAction::Salvo { .. })
    }

    fn shuffle() -> Option<SeaBattleAction> {
        Some(SeaBattleAction::Shuffle)
    }

    fn roll(&self, action: SeaBattleAction, rng: &mut impl Rng) -> SeaBattleAction {
        match action {
            SeaBattleAction::Shuffle => {
                let fleet = dealer::deal(&self.plan, &mut QuickRng::from_rng(rng));
                fleet.map_or(SeaBattleAction::Shuffle, Into::into)
            }
            settled => settled,
        }
    }

    fn apply(&mut self, seat: Seat, action: &SeaBattleAction) -> Result<(), Illegal> {
        match action {
            SeaBattleAction::Shoot { cell } => self.shoot(seat, &[*cell], false)?,
            SeaBattleAction::Salvo { cells } => self.shoot(seat, cells, true)?,
            _ if self.seas[seat].ready => {
                let message = "the fleet is already placed: ready is final".into();
                return Err(Illegal { rule: "already_placed", message });
            }
            SeaBattleAction::Arrange { ships } => {
                self.seas[seat] = Sea::new(Fleet::new(&self.plan, ships)?);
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
        let shots = self.salvo_size();
        let sea = |seat| SeaView {
            last_salvo: shots.map(|_| self.seas[seat].last.clone()),
            ..self.seas[seat].view(&self.plan, all_shown || viewer == Viewer::Player(seat))
        };
        SeaBattleView { seas: BySeat::from_fn(sea), shots }
    }

    fn frames(&self, viewer: Viewer) -> Vec<Frame<SeaBattleView>> {
        let (mut seat, mut notation) = (None, None);
        let mut frames = Vec::with_capacity(self.shots.len() + 1);
        for (shooter, cells, before) in self.history() {
            frames.push(Frame { seat, notation, view: before.view(viewer) });
            let names: Vec<_> = cells.iter().map(|cell| cell.name()).collect();
            (seat, notation) = (Some(shooter), Some(names.join(" ")));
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
