//! The web client of Chautari, built and embedded.

mod language;
mod page;
mod preview;

pub use language::Language;
pub use page::Page;
pub use preview::{Preview, Stage, Subject};

use std::collections::HashMap;
use std::sync::LazyLock;

use include_dir::{Dir, File, include_dir};

static DIST: Dir = include_dir!("$OUT_DIR/client/dist");

/// Read by this crate, and never served as they are.
const TEMPLATES: [&str; 3] = ["index.html", "preloads.json", "puzzles.json"];

/// A hash of the client. A page that finds another one on the server loads itself anew.
pub const BUILD: &str = env!("CHAUTARI_BUILD");

/// A file of the client, with its compressed forms where they are smaller.
pub struct Asset {
    pub content_type: &'static str,
    /// The name holds a hash of the content, so it may be cached for ever.
    pub immutable: bool,
    pub plain: &'static [u8],
    pub gzip: Option<&'static [u8]>,
    pub brotli: Option<&'static [u8]>,
}

/// The file at `path`, which has no leading slash.
pub fn asset(path: &str) -> Option<Asset> {
    if TEMPLATES.contains(&path) {
        return None;
    }
    let file = |suffix| DIST.get_file(format!("{path}{suffix}")).map(File::contents);
    Some(Asset {
        content_type: content_type(path)?,
        immutable: path.starts_with("assets/"),
        plain: file("")?,
        gzip: file(".gz"),
        brotli: file(".br"),
    })
}

/// The keys and values that describe a puzzle's position. `game` is a path, and `number` counts from 1.
pub fn puzzle(game: &str, number: usize) -> Option<Vec<(String, String)>> {
    type Puzzles = HashMap<String, Vec<Vec<(String, String)>>>;
    static PUZZLES: LazyLock<Puzzles> = LazyLock::new(|| {
        let file = DIST.get_file("puzzles.json").expect("the build writes it");
        serde_json::from_slice(file.contents()).expect("the build writes a valid list")
    });
    PUZZLES.get(game)?.get(number.checked_sub(1)?).cloned()
}

fn content_type(path: &str) -> Option<&'static str> {
    Some(match path.rsplit_once('.')?.1 {
        "bin" => "application/octet-stream",
        "css" => "text/css; charset=utf-8",
        "js" => "text/javascript; charset=utf-8",
        "json" => "application/json",
        "png" => "image/png",
        "svg" => "image/svg+xml",
        "wasm" => "application/wasm",
        "webmanifest" => "application/manifest+json",
        _ => return None,
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_file_of_a_release_is_served_but_no_template_or_compressed_form() {
        let files: Vec<String> =
            serde_json::from_slice(asset("files.json").unwrap().plain).unwrap();
        assert!(!files.is_empty());
        for file in files {
            assert!(asset(&file).is_some(), "{file}");
        }
        for path in ["index.html", "preloads.json", "preloads.json/", "sw.js.gz", "assets", ""] {
            assert!(asset(path).is_none(), "{path}");
        }
    }
}
