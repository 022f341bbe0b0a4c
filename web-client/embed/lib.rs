//! The web client of Chautari, built and embedded.

mod language;
mod page;

pub use language::Language;
pub use page::Page;

include!(concat!(env!("OUT_DIR"), "/assets.rs"));

/// A hash of the client. A page that finds another one on the server loads itself anew.
pub const BUILD: &str = HASH;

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
pub fn asset(path: &str) -> Option<&'static Asset> {
    ASSETS.iter().find(|(name, _)| *name == path).map(|(_, asset)| asset)
}
