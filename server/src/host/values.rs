//! Reads the settings' values, and refuses the slips that would cost data.

use std::net::IpAddr;
use std::path::PathBuf;
use std::time::Duration;

use bytesize::ByteSize;
use humantime::parse_duration;

pub(crate) fn wait(text: &str) -> Result<Duration, String> {
    const YEAR: Duration = Duration::from_secs(365 * 24 * 3600);
    let wait = parse_duration(text).map_err(|error| error.to_string())?;
    if !(Duration::from_millis(1)..=YEAR).contains(&wait) {
        return Err("expected more than no time and at most a year, such as 60s".into());
    }
    Ok(wait)
}

pub(super) fn lifetime(text: &str) -> Result<Duration, String> {
    if text.eq_ignore_ascii_case("never") {
        return Ok(Duration::MAX);
    }
    if let Some(count @ 1..=24) = text.strip_suffix('m').and_then(|count| count.parse::<u8>().ok())
    {
        return Err(format!(
            "m means minutes: write {count}months, or {count}min if you do mean that"
        ));
    }
    match parse_duration(text) {
        Ok(Duration::ZERO) => Err("that would delete everything at once; `never` keeps it".into()),
        parsed => parsed.map_err(|_| "expected a time such as 90d, or `never`".into()),
    }
}

/// In bytes.
pub(super) fn size(text: &str) -> Result<u64, &'static str> {
    // A bare number would be bytes, which nobody means.
    let size = text.parse::<ByteSize>().ok().filter(|_| text.ends_with(char::is_alphabetic));
    size.map(|it| it.as_u64())
        .filter(|&bytes| bytes > 0)
        .ok_or("expected a size such as 500MB or 2GB")
}

pub(super) fn domain(text: &str) -> Result<String, &'static str> {
    let name = text.trim().trim_end_matches('.').to_ascii_lowercase();
    let is_label = |label: &str| {
        !label.is_empty() && label.bytes().all(|it| it.is_ascii_alphanumeric() || it == b'-')
    };
    if name.split('.').all(is_label) && name.parse::<IpAddr>().is_err() {
        return Ok(name);
    }
    Err("expected one name such as example.org, with no https:// or port, in Latin letters (xn--)")
}

/// For a setting that also takes a path, where none of these words can be meant as one.
pub(super) fn switch(text: &str) -> Option<bool> {
    match &*text.to_ascii_lowercase() {
        "on" | "true" | "yes" | "1" => Some(true),
        "off" | "false" | "no" | "none" | "0" => Some(false),
        _ => None,
    }
}

#[derive(Clone)]
pub(super) enum Tablebase {
    On,
    Off,
    File(PathBuf),
}

pub(super) fn tablebase(text: &str) -> Result<Tablebase, &'static str> {
    use std::io::Read;
    if let Some(is_on) = switch(text) {
        return Ok(if is_on { Tablebase::On } else { Tablebase::Off });
    }
    // A table that can't be read is made again in its place.
    let mut start = Vec::new();
    let _ = std::fs::File::open(text).and_then(|file| file.take(8).read_to_end(&mut start));
    if b"Chautari".starts_with(&start) || text.ends_with(".tablebase") {
        return Ok(Tablebase::File(text.into()));
    }
    Err("that file is no tablebase, and making one would overwrite it")
}
