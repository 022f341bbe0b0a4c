//! The strings of `locales/` that the server says itself: in a page's head and in a notification.

use std::sync::LazyLock;

use fluent_bundle::concurrent::FluentBundle;
use fluent_bundle::{FluentArgs, FluentResource};
use include_dir::{Dir, include_dir};

static LOCALES: Dir = include_dir!("$OUT_DIR/locales");

static LANGUAGES: LazyLock<Vec<Language>> = LazyLock::new(|| {
    let read = |folder: &'static Dir| {
        let text = |name| folder.get_file(folder.path().join(name))?.contents_utf8();
        // A translation may lack either file.
        let files = ["main.ftl", "server.ftl"].map(|name| text(name).unwrap_or_default());
        Some(Language::new(folder.path().to_str()?, &files))
    };
    LOCALES.dirs().filter_map(read).collect()
});

/// A folder of `locales/`.
pub struct Language {
    pub(crate) tag: &'static str,
    bundle: FluentBundle<FluentResource>,
}

impl Language {
    fn new(tag: &'static str, files: &[&str]) -> Language {
        let mut bundle = FluentBundle::new_concurrent(tag.parse().into_iter().collect());
        // Isolation marks would show in some chat apps' previews.
        bundle.set_use_isolating(false);
        for file in files {
            // An entry that can't be parsed is left out, and so falls back to English.
            let parsed = FluentResource::try_new(file.trim_start_matches('\u{feff}').to_owned());
            bundle.add_resource_overriding(parsed.unwrap_or_else(|(rest, _)| rest));
        }
        Language { tag, bundle }
    }

    /// The first of these tags, such as `ru-RU`, that has a translation, or else English.
    pub fn choose<'a>(tags: impl IntoIterator<Item = &'a str>) -> &'static Language {
        let translated = |tag: &str| {
            let primary = tag.trim().split('-').next()?;
            LANGUAGES.iter().find(|language| language.tag.eq_ignore_ascii_case(primary))
        };
        tags.into_iter().chain(["en"]).find_map(translated).expect("locales/en is there")
    }

    pub fn all() -> &'static [Language] {
        &LANGUAGES
    }

    /// The string with this key, in English if this language lacks it.
    pub fn text(&self, key: &str, placeholders: &[(&str, &str)]) -> String {
        let placeholders: FluentArgs = placeholders.iter().copied().collect();
        let text =
            [self, Language::choose([])].into_iter().find_map(|Language { bundle, .. }| {
                let pattern = bundle.get_message(key)?.value()?;
                let mut errors = Vec::new();
                let text = bundle.format_pattern(pattern, Some(&placeholders), &mut errors);
                errors.is_empty().then(|| text.into_owned())
            });
        text.unwrap_or_else(|| key.to_owned())
    }

    /// The name of the game at this path, as in `sea-battle`.
    pub fn game_name(&self, path: &str) -> String {
        self.text(&format!("{path}-name"), &[])
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_string_that_is_missing_or_broken_falls_back_to_english() {
        let file =
            "\u{feff}site-name = Чаутари\r\ncommon-retry = { $typo }\r\nstart-failed = {\r\n";
        let language = Language::new("ru", &[file]);
        assert_eq!(language.text("site-name", &[]), "Чаутари");
        assert_eq!(language.text("common-retry", &[]), "Try again");
        assert!(language.text("start-failed", &[]).starts_with("This page"));
        assert_eq!(language.game_name("sea-battle"), "Sea Battle");
    }
}
