//! The time until the page is playable on a slow phone, which `page.js` takes in Chromium.

use std::process::{Command, Stdio};

use anyhow::{Result, ensure};
use serde::Deserialize;

use crate::report::Runs;
use crate::server::{Kind, Server};
use crate::{HERE, Options};

#[derive(Deserialize)]
struct Visit {
    name: String,
    button: f64,
    playable: f64,
    bytes: f64,
}

pub(super) fn run(options: &Options) -> Result<()> {
    let server = Server::start(Kind::Sqlite, options, &[])?;
    let mut node = Command::new("node");
    node.arg(format!("{HERE}/page.js")).arg(format!("http://{}", server.site.nodes[0]));
    let output = node.arg(options.runs.to_string()).stderr(Stdio::inherit()).output()?;
    ensure!(output.status.success(), "page.js failed");
    let mut runs = Runs::new();
    for visit in serde_json::from_slice::<Vec<Visit>>(&output.stdout)? {
        runs.add(&visit.name.clone(), visit);
    }
    runs.print(
        "The page on a slow phone",
        &[
            ("Play or Join shown, ms", |it| it.button),
            ("Playable, ms", |it| it.playable),
            ("KiB loaded", |it| it.bytes / 1024.0),
        ],
    );
    Ok(())
}
