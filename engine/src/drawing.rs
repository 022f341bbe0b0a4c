//! Positions as SVG, for a diagram, a link's preview and a result's picture.

use crate::{Game, Misread};

/// A game whose positions can be drawn. A drawing has no text, so it needs no font and no language.
pub trait Draw: Game {
    /// Draws only what a spectator saw during play, whoever's view this is.
    fn draw(view: &Self::View) -> Drawing;

    /// The position that an address describes, or a puzzle of the game's `puzzles.json` with its
    /// fields as keys. Keys that the game does not know are ignored.
    fn draw_query(query: &Query) -> Result<Drawing, Misread>;
}

/// The keys and values of an address's query.
pub struct Query(pub Vec<(String, String)>);

impl Query {
    pub fn all(&self, key: &str) -> impl Iterator<Item = &str> {
        self.0.iter().filter(move |(name, _)| name == key).map(|(_, value)| value.as_str())
    }

    pub fn get(&self, key: &str) -> Option<&str> {
        self.all(key).next()
    }

    /// The number with which a value begins, since a chat app may stick punctuation to a link.
    pub fn number(&self, key: &str) -> Option<usize> {
        self.get(key)?.split(|it: char| !it.is_ascii_digit()).next()?.parse().ok()
    }
}

/// It is at most 1200 by 630, so that it fits on a [card](Drawing::card).
pub struct Drawing {
    pub(crate) width: u32,
    pub(crate) height: u32,
    /// A colour.
    pub(crate) backdrop: &'static str,
    /// SVG elements.
    pub(crate) shapes: String,
}

impl Drawing {
    /// An SVG file of the drawing's own shape.
    pub fn diagram(&self) -> String {
        self.centred_in(self.width, self.height)
    }

    /// An SVG file of the size that chat apps want for a preview.
    pub fn card(&self) -> String {
        self.centred_in(1200, 630)
    }

    fn centred_in(&self, width: u32, height: u32) -> String {
        let Drawing { backdrop, shapes, .. } = self;
        let (x, y) = ((width - self.width) / 2, (height - self.height) / 2);
        format!(
            r#"<svg xmlns="http://www.w3.org/2000/svg" width="{width}" height="{height}" viewBox="0 0 {width} {height}">
<rect width="{width}" height="{height}" fill="{backdrop}"/>
<g transform="translate({x} {y})" stroke-linecap="round" stroke-linejoin="round">{shapes}</g>
</svg>
"#
        )
    }
}
