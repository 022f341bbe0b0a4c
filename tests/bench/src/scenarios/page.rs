//! The time and the bytes that the page takes on a poor link, which `page.js` measures in Chromium.

use std::process::{Command, Stdio};

use anyhow::{Result, ensure};
use serde::Deserialize;

use crate::report::Runs;
use crate::{HERE, Options};

#[derive(Deserialize)]
struct Results {
    visits: Vec<Visit>,
    bytes: Vec<Traffic>,
}

#[derive(Deserialize)]
struct Visit {
    name: String,
    shown: f64,
    live: f64,
}

#[derive(Deserialize)]
struct Traffic {
    name: String,
    kb: f64,
}

pub(super) fn run(options: &Options) -> Result<()> {
    let mut node = Command::new("node");
    node.arg(format!("{HERE}/page.js")).arg(std::path::absolute(&options.chautari)?);
    node.args(["--json", "--runs", &options.runs.to_string()]);
    let output = node.stderr(Stdio::inherit()).output()?;
    ensure!(output.status.success(), "page.js failed");
    let results: Results = serde_json::from_slice(&output.stdout)?;

    let (mut visits, mut traffic) = (Runs::new(), Runs::new());
    for visit in results.visits {
        visits.add(&visit.name.clone(), visit);
    }
    for row in results.bytes {
        traffic.add(&row.name, row.kb);
    }
    visits.print(
        "The page on a poor link",
        &[("Join or the board shown, ms", |it| it.shown), ("Live, ms", |it| it.live)],
    );
    traffic.print("What the page sends and receives", &[("KB", |&kb| kb)]);
    Ok(())
}
