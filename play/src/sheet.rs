//! A table for a spreadsheet, in which what people wrote stays text.

use serde::Serialize;

pub struct Sheet {
    pub header: &'static [&'static str],
    pub rows: Vec<Vec<Cell>>,
}

pub enum Cell {
    Number(f64),
    /// One of the protocol's own words, or nothing.
    Word(String),
    /// It may hold anything.
    Text(String),
}

impl Cell {
    /// As the protocol spells it. Anything that it does not spell as a word leaves the cell empty.
    pub(crate) fn word(value: impl Serialize) -> Cell {
        Cell::Word(serde_json::json!(value).as_str().unwrap_or_default().into())
    }
}

impl Sheet {
    /// Without the byte order mark, Excel reads the file in the computer's old code page.
    pub fn csv(&self) -> String {
        let write = |cell: &Cell| match cell {
            Cell::Number(number) => number.to_string(),
            Cell::Word(word) => word.clone(),
            Cell::Text(text) => quoted(text),
        };
        let rows = self.rows.iter().map(|row| Vec::from_iter(row.iter().map(write)).join(","));
        rows.fold(format!("\u{feff}{}\r\n", self.header.join(",")), |file, row| {
            file + &row + "\r\n"
        })
    }
}

/// A spreadsheet runs a formula even inside quotes, but not after an apostrophe. Where the
/// separator is a semicolon it starts a new cell after one, so that place needs the same care.
fn quoted(cell: &str) -> String {
    let mut quoted = String::from('"');
    let mut starts_cell = true;
    for letter in cell.chars().map(|letter| if letter.is_control() { ' ' } else { letter }) {
        if starts_cell && "=+-@＝＋－＠".contains(letter) {
            quoted.push('\'');
        }
        if letter == '"' {
            quoted.push('"');
        }
        quoted.push(letter);
        starts_cell = letter == ';' || (starts_cell && (letter.is_whitespace() || letter == '"'));
    }
    quoted + "\""
}
