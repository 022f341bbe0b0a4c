//! The names that an organiser adds to a tournament or a group: one, or a pasted list.

use std::sync::LazyLock;

use axum::Json;
use chautari_play::name_list::{SheetWords, read_names};
use chautari_play::protocol::{Code, Instruction, Name, Names, Refusal, needed};
use chautari_play::{Newcomer, Token};
use chautari_web::Language;

use super::extract::{Body, Client, LIST_BYTES};
use super::{Answer, new_token};

/// Those of every language, since a list need not be in the language of the organiser's page.
static WORDS: LazyLock<SheetWords> = LazyLock::new(|| {
    let all = |key| Vec::from_iter(Language::all().iter().map(|it| it.text(key, &[]))).join(",");
    SheetWords { headings: all("names-headings"), totals: all("names-totals") }
});

/// Shows how a pasted list would be read, and stores nothing.
pub(super) async fn preview(_: Client, Body(body): Body<LIST_BYTES>) -> Answer<Json<Names>> {
    let Instruction { names, per_line, .. } = Instruction::read(&body)?;
    Ok(Json(Names { names: read_names(&needed("names", names)?, per_line, &WORDS)? }))
}

/// Those whom the fields of an `/add` name, and the new token of each. There is at least one.
pub(super) fn newcomers(
    name: Option<Name>,
    list: Option<&str>,
    per_line: Option<bool>,
) -> Result<(Vec<Newcomer>, Vec<Token>), Refusal> {
    let names = match (name, list) {
        (Some(_), Some(_)) => {
            return Err(Code::BadRequest.because("expected name or names, not both"));
        }
        (None, Some(list)) => read_names(list, per_line, &WORDS)?,
        (name, None) => vec![needed("name", name)?.0],
    };
    let with_token = |name| {
        let token = new_token();
        (Newcomer { name, token: token.hash() }, token)
    };
    Ok(names.into_iter().map(with_token).unzip())
}
