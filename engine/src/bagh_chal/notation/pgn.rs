//! Writes the PGN of the `baghchal` package, with tags, comments and variations as chess has them.

use super::{Comment, Transcript, Variation};
use crate::bagh_chal::board::{Point, WIDTH};
use crate::bagh_chal::line::victory;
use crate::bagh_chal::moves::Move;
use crate::bagh_chal::position::{GOATS, Position, Side};
use crate::bagh_chal::setup::Setup;
use crate::bagh_chal::value::Value;

/// Word processors put the others in place of the first.
pub(super) const CLOSING_QUOTES: [char; 4] = ['"', '”', '“', '»'];

impl Transcript {
    /// A game with no result of its own gets the one that its moves reach, if any.
    pub fn to_pgn(&self) -> String {
        let won = victory(self.end()).map(|victory| Value::from(victory.winner));
        let result = self.result.or(won).map(|result| match result {
            Value::Goats => "1-0",
            Value::Draw => "1/2-1/2",
            Value::Tigers => "0-1",
        });
        // A text that opened with a comment could be taken for JSON, so a tag goes first.
        let opens_with_comment = self.comments.first().is_some_and(|comment| comment.at == 0);
        let result = result.or((self.moves.is_empty() || opens_with_comment).then_some("*"));
        let is_set_up = self.start != Position::START || self.moves.is_empty();
        let names = self.names.clone().unwrap_or_default();
        let own = [
            ("Goats", names.goats),
            ("Tigers", names.tigers),
            ("Date", date_with('.', self.date.as_deref().unwrap_or_default())),
            ("Result", result.unwrap_or_default().to_owned()),
            ("FEN", if is_set_up { fen(self.start) } else { String::new() }),
        ];
        let own =
            own.iter().filter(|(_, value)| !value.is_empty()).map(|(name, value)| tag(name, value));
        let tags: String = self.tags.iter().map(|it| tag(&it.name, &it.value)).chain(own).collect();

        let mut words = self.line(0, &self.moves, &self.comments, &self.variations);
        words.extend(won.map(|_| "#").into_iter().chain(result).map(String::from));
        format!("{tags}\n{}", words.join(" ")).trim().to_owned() + "\n"
    }

    /// The words for some moves, of which the first has `from` moves before it.
    fn line(
        &self,
        from: usize,
        moves: &[Move],
        comments: &[Comment],
        variations: &[Variation],
    ) -> Vec<String> {
        let (mut comments, mut variations) =
            (comments.iter().peekable(), variations.iter().peekable());
        let (mut words, end) = (Vec::new(), from + moves.len());
        let mut is_interrupted = true;
        for at in from..=end {
            if at > from {
                let (number, side) = self.turn(at - 1);
                match side {
                    Side::Goats => words.push(format!("{number}.")),
                    Side::Tigers if is_interrupted => words.push(format!("{number}...")),
                    Side::Tigers => {}
                }
                let mark = comments
                    .next_if(|it| it.at == at && is_glyph(&it.text) && !it.text.starts_with('$'));
                words.push(spell(side, moves[at - from - 1]) + mark.map_or("", |it| &it.text));
                is_interrupted = false;
            }
            while let Some(Comment { text, .. }) = comments.next_if(|it| it.at == at) {
                words.push(if is_glyph(text) { text.clone() } else { braced(text) });
                is_interrupted = true;
            }
            while let Some(variation) = variations.next_if(|it| it.at < at || at == end) {
                // A variation that goes on from the end has to repeat the main line's last move.
                let from = variation.at.min(end.saturating_sub(1));
                let moves = [&moves[from..variation.at], &variation.moves].concat();
                words.push(format!(
                    "({})",
                    self.line(from, &moves, &variation.comments, &[]).join(" ")
                ));
                is_interrupted = true;
            }
        }
        words
    }

    /// The number and the side of the move that has `earlier` moves before it.
    fn turn(&self, earlier: usize) -> (usize, Side) {
        let placed = usize::from(GOATS - self.start.in_hand);
        let half_moves = earlier
            + match self.start.to_move {
                Side::Goats => 2 * placed,
                Side::Tigers => 2 * placed.max(1) - 1,
            };
        (half_moves / 2 + 1, Side::BOTH[half_moves % 2])
    }
}

/// What a tag gives, of the things that a game has a field for.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Field {
    Start,
    Name(Side),
    Date,
    Result,
}

pub(super) fn field(tag: &str) -> Option<Field> {
    Some(match &*tag.to_ascii_lowercase() {
        "fen" | "bfen" | "obx" => Field::Start,
        "goat" | "goats" | "white" => Field::Name(Side::Goats),
        "bagh" | "tiger" | "tigers" | "black" => Field::Name(Side::Tigers),
        "date" => Field::Date,
        "result" => Field::Result,
        _ => return None,
    })
}

pub(super) fn is_in_tag_name(letter: char) -> bool {
    letter.is_ascii_alphanumeric() || letter == '_'
}

/// Whether a tag of this name would be read back as one of [`Transcript::tags`].
pub(super) fn is_free_tag(name: &str) -> bool {
    !name.is_empty() && name.chars().all(is_in_tag_name) && field(name).is_none()
}

/// PGN's way to say that a value is not known.
pub(super) fn is_unknown(value: &str) -> bool {
    matches!(value, "?" | "????.??.??")
}

fn tag(name: &str, value: &str) -> String {
    let mut escaped = String::from(if is_unknown(value) { "\\" } else { "" });
    for (index, letter) in value.char_indices() {
        let would_close = CLOSING_QUOTES.contains(&letter)
            && value[index + letter.len_utf8()..].trim_start().starts_with(']');
        escaped.extend((matches!(letter, '\\' | '"') || would_close).then_some('\\'));
        escaped.push(letter);
    }
    format!("[{name} \"{escaped}\"]\n")
}

/// Any other backslash stays, as in a path on Windows.
pub(super) fn tag_value(escaped: &str) -> String {
    let is_escapable = |it: &char| matches!(it, '\\' | '?') || CLOSING_QUOTES.contains(it);
    let mut letters = escaped.chars().peekable();
    std::iter::from_fn(|| {
        let letter = letters.next()?;
        Some(letters.next_if(|next| letter == '\\' && is_escapable(next)).unwrap_or(letter))
    })
    .collect()
}

/// PGN has no escape for a closing brace. A character reference leaves other programs undisturbed.
fn braced(comment: &str) -> String {
    format!("{{{}}}", comment.replace("&#", "&#38;#").replace('}', "&#125;"))
}

pub(super) fn comment_text(escaped: &str) -> String {
    escaped.replace("&#125;", "}").replace("&#38;#", "&#")
}

/// Whether this is a verdict on a move, such as `!?` or `$2`. It is kept as a comment.
pub(super) fn is_glyph(word: &str) -> bool {
    let is_numbered =
        |digits: &str| !digits.is_empty() && digits.bytes().all(|it| it.is_ascii_digit());
    matches!(word, "!" | "?" | "!!" | "??" | "!?" | "?!")
        || word.strip_prefix('$').is_some_and(is_numbered)
}

/// Changes the separator of a date that has its year first. Any other date stays as it was written.
pub(super) fn date_with(separator: char, date: &str) -> String {
    let parts: Vec<_> = date.split(['.', '-', '/']).collect();
    let is_numeric = date.bytes().all(|it| it.is_ascii_digit() || b"?.-/".contains(&it));
    match parts[..] {
        [year, month, day] if is_numeric && year.len() == 4 => {
            format!("{year}{separator}{month:0>2}{separator}{day:0>2}")
        }
        _ => date.to_owned(),
    }
}

fn letter(side: Side) -> char {
    if side == Side::Goats { 'G' } else { 'B' }
}

fn spell(side: Side, played: Move) -> String {
    let digits = |Point(point)| format!("{}{}", point / WIDTH + 1, point % WIDTH + 1);
    let points: String = played.from.into_iter().chain([played.to]).map(digits).collect();
    format!("{}{}{points}", letter(side), if played.jumped().is_some() { "x" } else { "" })
}

fn fen(position: Position) -> String {
    let board = Setup::from(position).board.replace('T', "B");
    let width = usize::from(WIDTH);
    let rows: Vec<_> = (0..width).map(|row| &board[row * width..][..width]).collect();
    let count_run = |rows: String, run: usize| rows.replace(&".".repeat(run), &run.to_string());
    let rows = (1..=width).rev().fold(rows.join("/"), count_run);
    format!("{rows} {} {}", letter(position.to_move), GOATS - position.in_hand)
}
