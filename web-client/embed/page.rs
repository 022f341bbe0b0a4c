use std::collections::HashMap;
use std::sync::LazyLock;

use serde::Deserialize;

use crate::BUILD;

const TEMPLATE: &str = include_str!(concat!(env!("OUT_DIR"), "/client/dist/index.html"));
const TEMPLATE_LANGUAGE: &str = r#"<html lang="en">"#;
const TEMPLATE_TITLE: &str = "<title>Chautari</title>";
const FALLBACK_LANGUAGE: &str = "en";

/// By language. `bundling/words.ts` makes them from the client's own strings.
static WORDS: LazyLock<HashMap<String, Words>> = LazyLock::new(|| {
    serde_json::from_str(include_str!(concat!(env!("OUT_DIR"), "/client/dist/words.json")))
        .expect("the build writes valid words")
});

#[derive(Deserialize)]
struct Words {
    /// By the game's path, which is empty for the home page.
    previews: HashMap<String, Preview>,
    /// For a client that did not start, by their place in the template.
    notice: HashMap<String, String>,
    /// By the game's path.
    names: HashMap<String, String>,
    /// By the occasion.
    pushes: HashMap<String, String>,
    /// The words and the board that the client will ask for, by the game's path.
    preloads: HashMap<String, Vec<String>>,
}

#[derive(Deserialize)]
struct Preview {
    title: String,
    invitation: String,
    /// Holds `{host}`.
    named_invitation: String,
    description: String,
    picture: String,
}

/// The HTML that starts the client, with what a chat app needs for a link's preview.
pub struct Page<'a> {
    /// `/` or `/games/`.
    pub base_path: &'a str,
    /// Absolute, and ends in a slash.
    pub base_url: &'a str,
    pub accept_language: &'a str,
    /// From `?lang=`. It beats `accept_language`, as a chat app fetches previews in no one's language.
    pub lang: Option<&'a str>,
    /// The game's path, as in `sea-battle`.
    pub game: Option<&'a str>,
    /// Whether this is a room's page.
    pub invite: bool,
    pub host_name: Option<&'a str>,
}

impl Page<'_> {
    pub fn render(&self) -> String {
        self.render_with(&[("og:site_name", "Chautari")])
    }

    /// With a `<meta>` for each further property, such as `og:url`.
    pub fn render_with(&self, properties: &[(&str, &str)]) -> String {
        let language = self.language();
        let Words { previews, notice, preloads, .. } = &WORDS[language];
        let mut page =
            TEMPLATE.replacen(TEMPLATE_LANGUAGE, &format!(r#"<html lang="{language}">"#), 1);
        for (place, text) in notice {
            page = page.replacen(&format!("{{{place}}}"), &escape(text), 1);
        }
        let links: String = self.for_game(preloads).iter().map(|file| preload(file)).collect();
        page = page.replacen("</head>", &(links + "</head>"), 1);
        // Last, so that nothing in a player's name is taken for a place.
        let further = properties.iter().map(|(property, content)| {
            format!(
                "\n    <meta property=\"{}\" content=\"{}\">",
                escape(property),
                escape(content)
            )
        });
        page.replacen(TEMPLATE_TITLE, &(self.head(previews) + &further.collect::<String>()), 1)
    }

    fn head(&self, previews: &HashMap<String, Preview>) -> String {
        let preview = self.for_game(previews);
        let title = escape(&match (self.invite, self.host_name) {
            (false, _) => preview.title.clone(),
            (true, None) => preview.invitation.clone(),
            (true, Some(host)) => preview.named_invitation.replace("{host}", host),
        });
        let description = escape(&preview.description);
        let picture = escape(&format!("{}{}", self.base_url, preview.picture));
        let base = escape(self.base_path);
        let robots = if self.invite { r#"<meta name="robots" content="noindex">"# } else { "" };
        format!(
            r#"<base href="{base}">
    <title>{title}</title>
    <meta name="build" content="{BUILD}">{robots}
    <meta name="description" content="{description}">
    <meta property="og:type" content="website">
    <meta property="og:title" content="{title}">
    <meta property="og:description" content="{description}">
    <meta property="og:image" content="{picture}">
    <meta property="og:image:width" content="1200">
    <meta property="og:image:height" content="630">
    <meta name="twitter:card" content="summary_large_image">"#
        )
    }

    /// The home page's, where there is no game or none of that name.
    fn for_game<'m, T>(&self, by_path: &'m HashMap<String, T>) -> &'m T {
        self.game.and_then(|game| by_path.get(game)).unwrap_or(&by_path[""])
    }

    fn language(&self) -> &'static str {
        let mut accepted: Vec<_> =
            self.accept_language.split(',').map(weighted).filter(|&(_, q)| q > 0.0).collect();
        accepted.sort_by(|a, b| b.1.total_cmp(&a.1));
        let mut wanted = self.lang.into_iter().chain(accepted.into_iter().map(|(tag, _)| tag));
        wanted.find_map(translated).unwrap_or(FALLBACK_LANGUAGE)
    }
}

fn preload(file: &str) -> String {
    let how = if file.ends_with(".css") { r#"preload" as="style"# } else { "modulepreload" };
    format!(r#"<link rel="{how}" crossorigin fetchpriority="low" href="./{file}">"#)
}

/// The name of the game at this path, and what a push says on this occasion.
pub fn push_words(language: &str, game: &str, occasion: &str) -> (&'static str, &'static str) {
    let Words { names, pushes, .. } = &WORDS[translated(language).unwrap_or(FALLBACK_LANGUAGE)];
    (names.get(game).map_or("", String::as_str), pushes.get(occasion).map_or("", String::as_str))
}

/// Reads one entry of `Accept-Language`, such as `ru-RU;q=0.8`.
fn weighted(entry: &str) -> (&str, f32) {
    match entry.split_once(';') {
        Some((tag, weight)) => (tag, weight.trim().trim_start_matches("q=").parse().unwrap_or(0.0)),
        None => (entry, 1.0),
    }
}

fn translated(tag: &str) -> Option<&'static str> {
    let primary = tag.trim().split('-').next()?;
    WORDS.keys().map(String::as_str).find(|language| language.eq_ignore_ascii_case(primary))
}

/// Safe in an element's text and in a double-quoted attribute.
fn escape(text: &str) -> String {
    text.replace('&', "&amp;").replace('<', "&lt;").replace('>', "&gt;").replace('"', "&quot;")
}

#[cfg(test)]
mod tests {
    use super::*;

    const HOME: Page = Page {
        base_path: "/games/",
        base_url: "https://example.org/games/",
        accept_language: "",
        lang: None,
        game: None,
        invite: false,
        host_name: None,
    };

    #[test]
    fn the_base_comes_before_every_file_and_each_file_is_embedded() {
        let html = HOME.render();
        let (before, after) = html.split_once(r#"<base href="/games/">"#).unwrap();
        assert!(!before.contains("href=") && !before.contains("src="));
        let files: Vec<_> = after.split('"').filter_map(|value| value.strip_prefix("./")).collect();
        assert!(files.iter().any(|file| file.ends_with(".js")));
        for file in files {
            assert!(crate::asset(file).is_some(), "{file}");
        }
    }

    #[test]
    fn a_page_names_the_words_of_its_language_and_a_games_page_its_board() {
        let home = Page { lang: Some("ne"), ..HOME }.render();
        assert!(home.contains("assets/ne-") && !home.contains("assets/en-"));
        assert!(!home.contains("assets/play-"));
        let game = Page { game: Some("sea-battle"), ..HOME }.render();
        assert!(game.contains("assets/en-") && game.contains("assets/play-"));
        for file in game.split('"').filter_map(|value| value.strip_prefix("./")) {
            assert!(crate::asset(file).is_some(), "{file}");
        }
    }

    #[test]
    fn every_preview_has_a_picture_that_is_small_enough_for_whatsapp() {
        for preview in WORDS.values().flat_map(|words| words.previews.values()) {
            let picture = crate::asset(&preview.picture).unwrap().plain;
            assert!(picture.starts_with(b"\x89PNG"));
            assert!(picture.len() < 300_000, "{}: {} bytes", preview.picture, picture.len());
        }
    }

    #[test]
    fn the_link_then_the_browser_chooses_the_language() {
        for (lang, accept_language, expected) in [
            (None, "de, ne;q=0.5, RU-ru;q=0.8", "ru"),
            (None, "hy;q=0, fr", "en"),
            (None, ";;,q=,ne;q=NaN", "en"),
            (Some("hy"), "ru", "hy"),
            (Some("\"><x"), "ne-NP", "ne"),
        ] {
            let html = Page { lang, accept_language, ..HOME }.render();
            assert!(html.contains(&format!(r#"<html lang="{expected}">"#)), "{accept_language}");
        }
    }

    #[test]
    fn names_and_addresses_stay_text() {
        let markup = r#""><b>&"#;
        let html = Page {
            invite: true,
            host_name: Some(markup),
            base_url: markup,
            base_path: markup,
            ..HOME
        }
        .render();
        assert!(!html.contains("<b>"));
        assert!(html.contains("<title>&quot;&gt;&lt;b&gt;&amp; invites you"));
    }

    #[test]
    fn only_rooms_are_kept_from_search_engines() {
        assert!(Page { invite: true, ..HOME }.render().contains("noindex"));
        assert!(!HOME.render().contains("noindex"));
    }
}
