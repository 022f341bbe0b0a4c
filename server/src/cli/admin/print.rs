//! How `chautari admin` writes.

use std::time::{Duration, UNIX_EPOCH};

use crate::moderation::reports::Case;
use crate::moderation::subjects::{Subject, SubjectName, TITLE, word};

/// Like `println!`, but a closed pipe is an error and no panic.
macro_rules! say {
    ($($line:tt)*) => {
        std::io::Write::write_all(&mut std::io::stdout(), (format!($($line)*) + "\n").as_bytes())
            .map_err(anyhow::Error::from)
    };
}
pub(super) use say;

/// One line of a list, in which a subject with a title has only a count of its players.
pub(super) fn summary(subject: &Subject, changed_at: u64) -> anyhow::Result<()> {
    let names = match &subject.names[..] {
        [title, players @ ..] if title.who == TITLE => {
            format!("{}, players: {}", name(title), players.len())
        }
        names => Vec::from_iter(names.iter().map(name)).join(", "),
    };
    say!("{}  {}  {:32}  {names}", subject.id, time(changed_at), subject.facts.join(", "))
}

pub(super) fn subject(subject: &Subject) -> anyhow::Result<()> {
    say!("{} {}: {}", word(subject.kind), subject.id, subject.facts.join(", "))?;
    for named in &subject.names {
        let player = if named.who.parse::<usize>().is_ok() { "player " } else { "" };
        let from = if named.addresses.is_empty() { "" } else { " from " };
        say!("{player}{}: {}{from}{}", named.who, name(named), named.addresses.join(", "))?;
    }
    for (what, room) in &subject.rooms {
        say!("{what}: {room}")?;
    }
    for line in &subject.chat {
        let when = if line.is_cleared { " (no longer shown)" } else { "" };
        say!("  {} said {}{when}", line.who, quoted(&line.text))?;
    }
    Ok(())
}

pub(super) fn case(case: &Case) -> anyhow::Result<()> {
    let handled = if case.is_handled { " (handled)" } else { "" };
    say!("{}  reported by the {}{handled}: {}", time(case.at), case.by, quoted(&case.text))?;
    subject(&case.subject)?;
    say!("")
}

fn name(named: &SubjectName) -> String {
    named.name.as_deref().map_or("(no name)".into(), quoted)
}

/// A player's text, with nothing in it that a terminal would obey.
fn quoted(text: &str) -> String {
    let is_order = |it: char| {
        it.is_control() || matches!(it, '\u{2028}'..='\u{202e}' | '\u{2066}'..='\u{2069}')
    };
    let safe = |it: char| {
        if is_order(it) || it == '"' { it.escape_default().to_string() } else { it.into() }
    };
    format!("\"{}\"", text.chars().map(safe).collect::<String>())
}

/// From milliseconds since 1970.
pub(super) fn time(ms: u64) -> impl std::fmt::Display {
    humantime::format_rfc3339_seconds(UNIX_EPOCH + Duration::from_millis(ms))
}
