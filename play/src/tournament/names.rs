//! Reads a list of names as people paste it: numbered or not, on lines or between commas, or as
//! columns of a spreadsheet.

use crate::protocol::{Code, Name, Refusal, essence, quote};

/// What a column of names may be headed, as [`essence`] leaves it.
#[rustfmt::skip]
const HEADINGS: &[&str] = &[
    "name", "names", "fullname", "firstname", "givenname", "forename", "lastname", "familyname",
    "surname", "player", "players", "pupil", "pupils", "student", "students", "studentname",
    "नाम", "थर", "नामथर", "विद्यार्थी", "विद्यार्थीकोनाम", "खेलाडी",
    "имя", "фамилия", "фио", "фамилияимя", "ученик", "ученики", "игрок", "игроки",
    "անուն", "ազգանուն", "անունազգանուն", "աշակերտ", "խաղացող",
];
/// A title and some notes may stand above the headings.
const HEADINGS_WITHIN: usize = 6;
const SEPARATORS: [char; 4] = ['\t', ';', ',', '，'];

/// `per_line` says whether each line is one person, such as `Rai, Asha`, where the text can't.
pub fn read_names(text: &str, per_line: Option<bool>) -> Result<Vec<String>, Refusal> {
    let mut lines: Vec<_> = text.split(['\n', '\r', '\u{2028}']).collect();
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

/// A spreadsheet puts a cell that holds a separator in quotes, and doubles the quotes inside.
fn cells(line: &str, separators: &[char]) -> Vec<String> {
    let mut in_quotes = false;
    let ends_cell = |letter: char| {
        in_quotes ^= letter == '"';
        !in_quotes && separators.contains(&letter)
    };
    let unquoted = |cell: &str| {
        let cell = cell.trim_matches(|it: char| it.is_whitespace() || it == '\u{feff}');
        let inner = cell.strip_prefix('"').and_then(|rest| rest.strip_suffix('"'));
        inner.map_or_else(|| cell.into(), |inner| inner.replace("\"\"", "\""))
    };
    line.split(ends_cell).map(unquoted).collect()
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
