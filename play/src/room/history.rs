//! Replays, reviews and records. Hidden ships are shown only by a [`FinishedRound`].

use std::time::{Duration, UNIX_EPOCH};

use chautari_engine::{Aids, BySeat, Drawing, GameId, Outcome, Review, Round, Seat};

use super::Room;
use crate::protocol::{Code, MatchRecord, Moves, Refusal, Replay, RoundRecord, quote};

const RECORD_FORMAT: u32 = 1;

/// A round that has ended. Only [`Room::finished_round`] makes one.
#[derive(Clone)]
pub struct FinishedRound {
    number: usize,
    first: Seat,
    outcome: Outcome,
    round: Round,
}

impl FinishedRound {
    pub fn number(&self) -> usize {
        self.number
    }

    pub fn game(&self) -> GameId {
        self.round.game()
    }

    pub fn winner(&self) -> Option<Seat> {
        self.outcome.winner
    }

    /// The board after so many moves, or else at the end.
    pub fn draw(&self, moves: Option<usize>) -> Drawing {
        let frames = self.round.replay();
        frames[moves.unwrap_or(usize::MAX).min(frames.len() - 1)].view.draw()
    }

    pub fn replay(&self) -> Replay {
        Replay {
            round: self.number,
            first: self.first,
            frames: self.round.replay(),
            outcome: self.outcome,
        }
    }

    /// Both players and every node get the same notes. It may take long.
    pub fn review(&self, aids: &Aids) -> Review {
        self.round.review(aids)
    }

    fn record(&self) -> RoundRecord {
        RoundRecord {
            first: self.first,
            outcome: self.outcome,
            moves: self.round.replay().into_iter().filter_map(|frame| frame.notation).collect(),
            details: self.round.record(),
        }
    }
}

impl Room {
    /// Counted from 1.
    pub fn finished_round(&self, number: usize) -> Option<FinishedRound> {
        let (round, outcome) = self.series.finished_round(number)?;
        let first = self.series.terms().first_in(number);
        Some(FinishedRound { number, first, outcome, round: round.clone() })
    }

    /// The finished round with this number, which is text from a client.
    pub fn asked_round(&self, number: &str) -> Result<FinishedRound, Refusal> {
        number.parse().ok().and_then(|number| self.finished_round(number)).ok_or_else(|| {
            Code::NotFound
                .because(format!("round: {} is not the number of a finished round", quote(number)))
        })
    }

    pub fn record(&self) -> MatchRecord {
        let terms = self.series.terms();
        let round_record = |(number, &outcome)| match self.finished_round(number) {
            Some(round) => round.record(),
            // It was given up before it was dealt.
            None => RoundRecord {
                first: terms.first_in(number),
                outcome,
                moves: Vec::new(),
                details: self.game().empty_record(),
            },
        };
        let rounds = (1..).zip(self.series.results()).map(round_record).collect();
        let names = BySeat::from_fn(|seat| self.name(seat).map(String::from));
        let date = self.made_at.and_then(date);
        MatchRecord { format: RECORD_FORMAT, rules: terms.rules, names, date, rounds }
    }

    /// The board as it stands.
    pub fn draw(&self) -> Drawing {
        self.series.view(None).draw()
    }

    pub fn score(&self) -> BySeat<usize> {
        self.series.score()
    }

    pub fn moves(&self) -> Moves {
        Moves { round: self.series.round_number(), turn: self.turn(), frames: self.series.frames() }
    }
}

/// A match from a device brings its own times, which may be beyond any calendar.
fn date(wall: u64) -> Option<String> {
    const YEAR_3000: u64 = 32_503_680_000_000;
    let time = (wall < YEAR_3000).then(|| UNIX_EPOCH + Duration::from_millis(wall))?;
    Some(humantime::format_rfc3339(time).to_string().split_once('T')?.0.to_owned())
}
