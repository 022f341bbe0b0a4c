//! The log, which goes to standard error.

use std::io::IsTerminal;

use tracing::Level;
use tracing_subscriber::filter::Targets;
use tracing_subscriber::prelude::*;

use super::settings::LogFormat;

pub(super) fn start(format: LogFormat, level: Level) {
    // Libraries' own debug output can hold whole messages, and with them tokens.
    let filter = Targets::new().with_default(level.min(Level::WARN)).with_target("chautari", level);
    let output = tracing_subscriber::fmt::layer()
        .with_writer(std::io::stderr)
        .with_target(false)
        .log_internal_errors(false);
    let output = match format {
        LogFormat::Text => output.with_ansi(std::io::stderr().is_terminal()).boxed(),
        LogFormat::Json => output.json().flatten_event(true).boxed(),
    };
    tracing_subscriber::registry().with(output).with(filter).init();
}
