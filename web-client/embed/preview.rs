//! The words with which a chat app shows a link.

use crate::Language;

pub struct Preview<'a> {
    pub subject: Subject<'a>,
    /// The address of a PNG of 1200 by 630, under the site's. `None` is the game's own picture.
    pub picture: Option<String>,
}

/// What an address is about.
pub enum Subject<'a> {
    Site,
    Invite { host: Option<&'a str> },
    Group { title: &'a str },
    Match { names: [Option<&'a str>; 2], stage: Stage },
    Position,
    Puzzle(usize),
}

/// With the score, where there is one.
pub enum Stage {
    Live,
    Result(String),
    Replay(String),
}

impl<'a> From<Subject<'a>> for Preview<'a> {
    fn from(subject: Subject<'a>) -> Preview<'a> {
        Preview { subject, picture: None }
    }
}

impl Subject<'_> {
    /// `game` is the game's path.
    pub(crate) fn title(&self, language: &Language, game: Option<&str>) -> String {
        let site = language.text("site-name", &[]);
        let game = game.map(|path| language.game_name(path));
        let named = ("game", game.as_deref().unwrap_or(&site));
        let parts = match self {
            Subject::Invite { host: Some(host) } => {
                return language.text("visitor-invitation", &[("host", *host), named]);
            }
            Subject::Invite { host: None } => {
                return language.text("visitor-invitationUnnamed", &[named]);
            }
            Subject::Site => vec![game, Some(site)],
            Subject::Group { title } => vec![Some(title.to_string()), Some(site)],
            Subject::Match { names, stage } => {
                let named = Vec::from_iter(names.iter().flatten().copied());
                let players = (!named.is_empty()).then(|| named.join(" – "));
                let stage = match stage {
                    Stage::Live => language.text("preview-live", &[]),
                    Stage::Result(score) => language.text("preview-result", &[("score", score)]),
                    Stage::Replay(score) => language.text("preview-replay", &[("score", score)]),
                };
                vec![players, Some(stage), game]
            }
            Subject::Position => vec![Some(language.text("preview-position", &[])), game],
            Subject::Puzzle(number) => {
                let number = number.to_string();
                vec![Some(language.text("preview-puzzle", &[("number", &number)])), game]
            }
        };
        Vec::from_iter(parts.into_iter().flatten()).join(" · ")
    }

    pub(crate) fn description(&self, language: &Language, game: Option<&str>) -> String {
        let key = match self {
            Subject::Site | Subject::Invite { .. } => {
                &format!("{}-tagline", game.unwrap_or("site"))
            }
            Subject::Group { .. } => "group-tagline",
            Subject::Match { .. } => "match-tagline",
            Subject::Position | Subject::Puzzle(_) => "position-tagline",
        };
        language.text(key, &[])
    }
}
