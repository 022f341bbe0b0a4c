//! Reads a list of names as people paste it: numbered or not, on lines or between commas, or as
//! columns of a spreadsheet.

use crate::protocol::{Code, Name, Refusal, essence, quote};

/// What a column of names may be headed, as [`essence`] leaves it.
#[rustfmt::skip]
const HEADINGS: &[&str] = &[
    "name", "names", "fullname", "firstname", "givenname", "forename", "lastname", "familyname",
    "surname", "player", "players", "pupil", "pupils", "student", "students",
    "studentname", "student'sname", "nameofstudent", "pupilname", "playername",
    "नाम", "थर", "नामथर", "विद्यार्थी", "विद्यार्थीकोनाम", "खेलाडी",
    "उपनाम", "पूरानाम", "छात्र", "छात्रकानाम", "विद्यार्थीकानाम", "खिलाड़ी",
    "имя", "фамилия", "фио", "фамилияимя", "ученик", "ученики", "игрок", "игроки",
    "անուն", "ազգանուն", "անունազգանուն", "աշակերտ", "խաղացող",
];
/// A title and some notes may stand above the headings.
const HEADINGS_WITHIN: usize = 6;
const LINE_ENDS: [char; 3] = ['\n', '\r', '\u{2028}'];
const SEPARATORS: [char; 4] = ['\t', ';', ',', '，'];

/// `per_line` says whether each line is one person, such as `Rai, Asha`, where the text can't.
pub fn read_names(text: &str, per_line: Option<bool>) -> Result<Vec<String>, Refusal> {
    let mut lines = split(text, &LINE_ENDS);
    lines.retain(|line| !names_in(line).is_empty());
    let is_heading = |cell: &String| HEADINGS.contains(&essence(cell).trim_end_matches(':'));
    let has_headings = |line: &&str| cells(line, &SEPARATORS).iter().any(is_heading);
    let names = match lines.iter().take(HEADINGS_WITHIN).position(has_headings) {
        Some(top) => match SEPARATORS.into_iter().find(|&it| lines[top].contains(it)) {
            Some(separator) => {
                let wanted: Vec<_> =
                    cells(lines[top], &[separator]).iter().map(is_heading).collect();
                let name = |line: &&str| {
                    let cells = cells(line, &[separator]).into_iter().zip(&wanted);
                    let parts = cells.filter(|(_, is_wanted)| **is_wanted).map(|(cell, _)| cell);
                    tidy(&parts.collect::<Vec<_>>().join(" "))
                };
                lines[top + 1..].iter().filter_map(name).collect()
            }
            None => without_headings(&lines[top + 1..], per_line)?,
        },
        None => without_headings(&lines, per_line)?,
    };
    if let Some(name) = names.iter().find(|name| name.chars().count() > Name::LONGEST) {
        let why = format!("names: {} is longer than {} characters", quote(name), Name::LONGEST);
        return Err(Code::BadRequest.because(why).under("name_long").about(name));
    }
    if names.is_empty() {
        let why = "names: there is none in the text; expected one on each line";
        return Err(Code::BadRequest.because(why).under("name_blank"));
    }
    Ok(names)
}

fn without_headings(lines: &[&str], per_line: Option<bool>) -> Result<Vec<String>, Refusal> {
    let rows: Vec<_> = lines.iter().map(|line| names_in(line)).collect();
    let numbers = |line: &str| {
        cells(line, &SEPARATORS).iter().filter(|cell| cell.starts_with(char::is_numeric)).count()
    };
    let has_one_number = |line: &&str| numbers(line) == 1;
    let is_table = rows.len() >= 3
        && (2..=3).contains(&rows[0].len())
        && rows.iter().all(|row| row.len() == rows[0].len());
    let per_line = match per_line {
        Some(given) => given,
        None if rows.len() > 1 && lines.iter().all(has_one_number) => true,
        None if is_table => {
            let why = format!(
                "names: {} may be one person or several; say which with per_line",
                quote(lines[0].trim())
            );
            return Err(Code::BadRequest
                .because(why)
                .under("names_unclear")
                .about(&rows[0].join(", ")));
        }
        None => false,
    };
    Ok(if per_line { rows.iter().map(|row| row.join(" ")).collect() } else { rows.concat() })
}

fn names_in(line: &str) -> Vec<String> {
    cells(line, &SEPARATORS).iter().filter_map(|cell| tidy(cell)).collect()
}

/// A spreadsheet puts a cell that holds a separator or a line break in quotes, and doubles the
/// quotes inside. Any other quote is part of a name.
fn split<'a>(text: &'a str, ends: &[char]) -> Vec<&'a str> {
    let (mut in_quotes, mut may_open) = (false, true);
    let is_end = |letter: char| {
        let is_quote = letter == '"' && (in_quotes || may_open);
        let is_between_cells = SEPARATORS.contains(&letter) || LINE_ENDS.contains(&letter);
        in_quotes ^= is_quote;
        may_open = is_quote || is_between_cells || (may_open && " \u{feff}".contains(letter));
        !in_quotes && ends.contains(&letter)
    };
    text.split(is_end).collect()
}

fn cells(line: &str, separators: &[char]) -> Vec<String> {
    let unquoted = |cell: &str| {
        let cell = cell.trim_matches(|it: char| it.is_whitespace() || it == '\u{feff}');
        let inner = cell.strip_prefix('"').and_then(|rest| rest.strip_suffix('"'));
        inner.map_or_else(|| cell.into(), |inner| inner.replace("\"\"", "\""))
    };
    split(line, separators).into_iter().map(unquoted).collect()
}

/// A name without its number or bullet. A cell with no letter, such as a mark or a date, has none.
fn tidy(cell: &str) -> Option<String> {
    let is_bullet = |it: char| it.is_whitespace() || "-–—*•·◦▪#№(\u{f0b7}\u{200b}".contains(it);
    let is_after_number = |it: char| it.is_whitespace() || ".):-–—।․".contains(it);
    let unbulleted = cell.trim_start_matches(is_bullet);
    let rest = unbulleted.trim_start_matches(char::is_numeric);
    // The digits of "7B Asha" are part of the name.
    let is_numbered = rest.len() < unbulleted.len() && rest.starts_with(is_after_number);
    let name = if is_numbered { rest.trim_start_matches(is_after_number) } else { unbulleted };
    let name = name.split_whitespace().collect::<Vec<_>>().join(" ");
    name.contains(char::is_alphabetic).then_some(name)
}
