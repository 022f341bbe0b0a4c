//! Bars for the cost of a move and of a room, in colours that suit light and dark pages alike.

use crate::report::Runs;
use crate::sample::{CPU, MEMORY, Sample};
use crate::server::Kind;
use crate::statistics::figure;

/// PostgreSQL is left out, since the nodes' bars would hide the database's own cost.
const SHOWN: [Kind; 4] = [Kind::Floor, Kind::Sqlite, Kind::Colyseus, Kind::Boardgame];
const GREY: &str = "#747c86";
const ACCENT: &str = "#d2691e";
const LONGEST_BAR: f64 = 220.0;
const ROW: usize = 30;

pub(crate) fn draw(runs: &Runs<Sample>) -> String {
    let kinds =
        Vec::from_iter(SHOWN.into_iter().filter(|it| runs.median(it.name(), CPU).is_some()));
    let mut parts = Vec::new();
    let baseline = |row| 46 + row * ROW;
    for (row, kind) in kinds.iter().enumerate() {
        let (y, name) = (baseline(row), kind.name());
        parts.push(format!(r#"<text x="128" y="{y}" text-anchor="end">{name}</text>"#));
    }
    for (x, column) in [(140.0, CPU), (430.0, MEMORY)] {
        let values = Vec::from_iter(kinds.iter().filter_map(|it| runs.median(it.name(), column)));
        let greatest = values.iter().copied().fold(0.0, f64::max);
        parts.push(format!(r#"<text x="{x}" y="18" font-weight="bold">{}</text>"#, column.0));
        for (row, (&kind, value)) in kinds.iter().zip(values).enumerate() {
            let (y, width) = (baseline(row), (value / greatest * LONGEST_BAR).round());
            let (top, fill) = (y - 15, if kind == Kind::Sqlite { ACCENT } else { GREY });
            parts.push(format!(
                r#"<rect x="{x}" y="{top}" width="{width}" height="20" rx="2" fill="{fill}"/>"#
            ));
            parts.push(format!(
                r#"<text x="{}" y="{y}">{}</text>"#,
                x + width + 6.0,
                figure(value)
            ));
        }
    }
    let (height, parts) = (baseline(kinds.len()) - 15, parts.join("\n  "));
    format!(
        r#"<svg xmlns="http://www.w3.org/2000/svg" width="700" height="{height}" viewBox="0 0 700 {height}"
  font-family="sans-serif" font-size="14" fill="{GREY}" role="img">
  <title>The cost of a move and of a room in each server, saturated; shorter is better</title>
  {parts}
</svg>
"#
    )
}
