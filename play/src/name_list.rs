//! Reads a list of names as people paste it: numbered or not, on lines or between commas, or as
//! columns of a spreadsheet.

use std::collections::HashSet;

use crate::protocol::{Code, Name, Refusal, essence, quote};

/// A title and some notes may stand above the headings.
const HEADINGS_WITHIN: usize = 6;
const LONG_LIST: usize = 8;
const LINE_ENDS: [char; 3] = ['\n', '\r', '\u{2028}'];
const SEPARATORS: [char; 4] = ['\t', ';', ',', '，'];

/// The words of a sheet that are nobody's name. Each list is between commas.
pub struct SheetWords {
    /// What a column of names may be headed.
    pub headings: String,
    /// What a last row that sums up the others may be called.
    pub totals: String,
}

/// `per_line` says whether each line is one person, such as `Rai, Asha`, where the text can't.
pub fn read_names(
    text: &str,
    per_line: Option<bool>,
    words: &SheetWords,
) -> Result<Vec<String>, Refusal> {
    let listed =
        |list: &str| Vec::from_iter(list.split(',').map(essence).filter(|it| !it.is_empty()));
    let (headings, totals) = (listed(&words.headings), listed(&words.totals));
    let is_among =
        |list: &[String], cell: &str| list.contains(&essence(cell).trim_end_matches(':').into());
    let mut lines = split(text, &LINE_ENDS);
    lines.retain(|line| !names_in(line).is_empty());
    let is_heading = |cell: &String| is_among(&headings, cell);
    let has_headings = |line: &&str| cells(line, &SEPARATORS).iter().any(is_heading);
    let mut names = match lines.iter().take(HEADINGS_WITHIN).position(has_headings) {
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
    names.pop_if(|last| is_among(&totals, last));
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
    if !per_line {
        return Ok(rows.concat());
    }
    // A later column with only a value or two in a long list is a class or a sex, and no name.
    let is_of_names = |column: usize| {
        let values = HashSet::<_>::from_iter(rows.iter().map(|row| row.get(column)));
        column == 0 || rows.len() < LONG_LIST || values.len() > 2 || values.contains(&None)
    };
    let columns = Vec::from_iter(
        (0..rows.iter().map(Vec::len).max().unwrap_or(0)).filter(|&it| is_of_names(it)),
    );
    let name = |row: &Vec<String>| {
        Vec::from_iter(columns.iter().filter_map(|&it| row.get(it).cloned())).join(" ")
    };
    Ok(rows.iter().map(name).collect())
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

#[cfg(test)]
mod tests {
    use super::*;

    fn read(text: &str, per_line: Option<bool>) -> Result<Vec<String>, Refusal> {
        let (headings, totals) = ("Name, Full name, Имя, Фамилия".into(), "Total".into());
        read_names(text, per_line, &SheetWords { headings, totals })
    }

    #[test]
    fn a_list_as_people_paste_it_gives_the_same_players_as_a_clean_one() {
        for text in [
            "Asha Rai\nआशा थापा\nАнна-Мария Ли",
            "\u{feff}Asha Rai\r\n\r\n  आशा\u{a0}थापा \r\nАнна-Мария  Ли\r\n\r\n",
            "1. Asha Rai\n२. आशा थापा\n10)Анна-Мария Ли",
            "1 Asha Rai\n(2) आशा थापा\n3 - Анна-Мария Ли",
            "• Asha Rai\n- आशा थापा\n* Анна-Мария Ли",
            "Asha Rai, आशा थापा,Анна-Мария Ли,",
            "1. Asha Rai; 2. आशा थापा; 3. Анна-Мария Ли",
            "Asha Rai\tआशा थापा\n\t\nАнна-Мария Ли\t",
            "Asha Rai,\nआशा थापा,\n\"Анна-Мария Ли\"",
            "1\tAsha Rai\t12.5\n2\tआशा थापा\t9\n3\tАнна-Мария Ли\t",
            "1\tAsha\tRai\n2\tआशा\tथापा\n3\tАнна-Мария\tЛи",
            "\"Asha\nRai\"\nआशा थापा\nАнна-Мария Ли",
            "Class 7B\n\nName:\nAsha Rai\nआशा थापा\nАнна-Мария Ли",
            "Name,Mark\nAsha Rai,7\nआशा थापा,9\nАнна-Мария Ли,8\nTOTAL:,24",
            "№;Имя;Фамилия;Класс\n1;Asha;Rai;7B\n2;आशा;थापा;7B\n3;Анна-Мария;Ли;7B\n;;;",
        ] {
            let names = read(text, None).unwrap_or_else(|refusal| panic!("{text:?}: {refusal}"));
            assert_eq!(names, ["Asha Rai", "आशा थापा", "Анна-Мария Ли"], "{text:?}");
        }
        assert_eq!(read("Asha 5\"\nDev 6\", Li", None).unwrap(), ["Asha 5\"", "Dev 6\"", "Li"]);
        let kept = ["7B Asha", "Asha 2", "Rai, \"Asha\""];
        assert_eq!(read("7B Asha\nAsha 2\n\"Rai, \"\"Asha\"\"\"", None).unwrap(), kept);
    }

    #[test]
    fn a_register_without_its_headings_gives_only_the_names() {
        let names = ["Asha", "Bikash", "Chandra", "Dev", "Gita", "Hari", "Isha", "Jiwan"];
        let row = |(number, name): (usize, &&str)| {
            format!("{number}\t{name}\t{}\n", ["Female", "Male"][number % 2])
        };
        assert_eq!(
            read(&String::from_iter(names.iter().enumerate().map(row)), None).unwrap(),
            names
        );
    }

    #[test]
    fn what_can_be_read_in_two_ways_or_not_at_all_is_named() {
        let columns = "Rai, Asha\nThapa, Bikash\nLi, Anna";
        let long = format!("Asha\n{}", "x".repeat(41));
        for (text, rule, named) in [
            (columns, "names_unclear", Some("Rai, Asha")),
            (&long, "name_long", Some(&long[5..])),
            (" \n1.\n,", "name_blank", None),
        ] {
            let refusal = read(text, None).unwrap_err();
            assert_eq!((refusal.rule, refusal.text.as_deref()), (Some(rule), named));
        }
        assert_eq!(read(columns, Some(true)).unwrap(), ["Rai Asha", "Thapa Bikash", "Li Anna"]);
        assert_eq!(read(columns, Some(false)).unwrap().len(), 6);
    }

    proptest::proptest! {
        #[test]
        fn any_text_gives_names_that_can_be_entered_or_a_refusal(text in "(name|[-a\\t\\n\",;. 1२ Ա]|\\PC){0,60}") {
            for name in read(&text, None).unwrap_or_default() {
                assert!(name.trim() == name && (1..=40).contains(&name.chars().count()));
            }
        }
    }
}
