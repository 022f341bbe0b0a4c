//! How `chautari admin` writes.

use std::time::{Duration, UNIX_EPOCH};

use serde::Serialize;

/// Like `println!`, but a closed pipe is an error and no panic.
macro_rules! say {
    ($($line:tt)*) => {
        std::io::Write::write_all(&mut std::io::stdout(), (format!($($line)*) + "\n").as_bytes())
            .map_err(anyhow::Error::from)
    };
}
pub(super) use say;

/// A player's text, with nothing in it that a terminal would obey.
pub(super) fn quoted(text: &str) -> String {
    let is_order = |it: char| {
        it.is_control() || matches!(it, '\u{2028}'..='\u{202e}' | '\u{2066}'..='\u{2069}')
    };
    let safe = |it: char| {
        if is_order(it) || it == '"' { it.escape_default().to_string() } else { it.into() }
    };
    format!("\"{}\"", text.chars().map(safe).collect::<String>())
}

pub(super) fn name(name: Option<&str>) -> String {
    name.map_or("(no name)".into(), quoted)
}

/// From milliseconds since 1970.
pub(super) fn time(ms: u64) -> impl std::fmt::Display {
    humantime::format_rfc3339_seconds(UNIX_EPOCH + Duration::from_millis(ms))
}

/// As the protocol spells it.
pub(super) fn word(value: impl Serialize) -> String {
    serde_json::json!(value).to_string().replace('"', "")
}

pub(super) fn from(addresses: &[&str]) -> String {
    if addresses.is_empty() { String::new() } else { format!(" from {}", addresses.join(", ")) }
}
