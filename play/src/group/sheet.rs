//! The table as a spreadsheet has it. It is made from the view, so it agrees with the page.

use std::cmp::Reverse;

use chautari_engine::GameId;

use super::Group;
use crate::protocol::{MemberStanding, WinsAndLosses};
use crate::sheet::{Cell, Sheet};

const HEADER: &[&str] = &[
    "game",
    "name",
    "rating",
    "provisional",
    "won",
    "drawn",
    "lost",
    "won_this_year",
    "drawn_this_year",
    "lost_this_year",
    "won_this_month",
    "drawn_this_month",
    "lost_this_month",
];

impl Group {
    /// A row for each member in each game that anybody has played, the best first.
    pub fn table_sheet(&self, shows_ratings: bool, wall: u64) -> Sheet {
        let members = self.view(shows_ratings, wall, |_| false).members;
        let is_played = |game: &GameId| members.iter().any(|it| it.standings[game].is_some());
        let played = Vec::from_iter(GameId::ALL.iter().copied().filter(is_played));
        let mut lines: Vec<_> = (members.iter())
            .flat_map(|it| {
                it.standings.iter().map(|(&game, standing)| (game, it.name, standing.as_ref()))
            })
            .filter(|(game, ..)| played.contains(game))
            .collect();
        let merit = |it: &MemberStanding| {
            (it.rating, it.all_time.won, it.all_time.drawn, Reverse(it.all_time.lost))
        };
        lines.sort_by_key(|&(game, name, standing)| (game, Reverse(standing.map(merit)), name));
        let row = |(game, name, standing): (_, &str, Option<&MemberStanding>)| {
            let rating = standing.and_then(|it| it.rating);
            let rating = rating.map_or(Cell::word(()), |rating| Cell::Number(rating.into()));
            let provisional = Cell::word(standing.filter(|it| it.provisional).map(|_| "yes"));
            let periods =
                standing.map_or_else(Default::default, |it| [it.all_time, it.year, it.month]);
            let counts = periods
                .into_iter()
                .flat_map(|WinsAndLosses { won, drawn, lost }| [won, drawn, lost]);
            let cells = [Cell::word(game), Cell::Text(name.into()), rating, provisional];
            cells.into_iter().chain(counts.map(|count| Cell::Number(count.into()))).collect()
        };
        Sheet { header: HEADER, rows: lines.into_iter().map(row).collect() }
    }
}
