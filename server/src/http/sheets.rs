//! A sheet as a file to download.

use axum::http::header::{CONTENT_DISPOSITION, CONTENT_TYPE};
use axum::response::{IntoResponse, Response};
use chautari_play::protocol::{Code, Refusal};
use chautari_play::sheet::{Cell, Sheet};
use chautari_play::{Id, ShortCode};
use rust_xlsxwriter::{Format, Workbook, XlsxError};

const XLSX: &str = "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet";

#[derive(Clone, Copy)]
pub(super) enum FileType {
    Csv,
    /// Excel splits a CSV by its locale's separator, so in Russian it shows one as a single column.
    Xlsx,
}

impl FileType {
    /// The sheet called `name` of the tournament or group `id`.
    pub(super) fn download(
        self,
        id: Id,
        name: &str,
        sheet: impl FnOnce() -> Sheet,
    ) -> Result<Response, Refusal> {
        let write = || match self {
            FileType::Csv => Ok(("csv", "text/csv; charset=utf-8", sheet().csv().into_bytes())),
            FileType::Xlsx => workbook(name, &sheet()).map(|bytes| ("xlsx", XLSX, bytes)),
        };
        // The games of a long arena take a moment, which moves must not wait for.
        let (ending, media_type, bytes) = tokio::task::block_in_place(write).map_err(|error| {
            Code::Unavailable.because(format!("the file can't be made: {error}"))
        })?;
        let file = format!("chautari-{}-{name}.{ending}", ShortCode::of(id));
        let attachment = format!("attachment; filename=\"{file}\"");
        Ok(([(CONTENT_TYPE, media_type), (CONTENT_DISPOSITION, &attachment)], bytes)
            .into_response())
    }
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
