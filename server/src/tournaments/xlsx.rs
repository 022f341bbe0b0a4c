//! A sheet as Excel's own kind of file. Excel splits a CSV by its locale's separator, so in Russian
//! it shows one as a single column.

use chautari_play::protocol::{Code, Refusal};
use chautari_play::tournament::{Cell, Sheet};
use rust_xlsxwriter::{Format, Workbook, XlsxError};

pub(crate) const MEDIA_TYPE: &str =
    "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet";

pub(crate) fn write(name: &str, sheet: &Sheet) -> Result<Vec<u8>, Refusal> {
    workbook(name, sheet)
        .map_err(|error| Code::Unavailable.because(format!("the file can't be made: {error}")))
}

fn workbook(name: &str, Sheet { header, rows }: &Sheet) -> Result<Vec<u8>, XlsxError> {
    let mut workbook = Workbook::new();
    let page = workbook.add_worksheet().set_name(name)?.set_freeze_panes(1, 0)?;
    page.write_row_with_format(0, 0, header.iter().copied(), &Format::new().set_bold())?;
    for (row, cells) in (1..).zip(rows) {
        for (column, cell) in (0..).zip(cells) {
            match cell {
                Cell::Number(number) => page.write_number(row, column, *number)?,
                // A string cell is never run as a formula.
                Cell::Word(text) | Cell::Text(text) => page.write_string(row, column, text)?,
            };
        }
    }
    page.autofit();
    workbook.save_to_buffer()
}
