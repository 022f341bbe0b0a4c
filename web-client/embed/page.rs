use std::collections::HashMap;
use std::sync::LazyLock;

use serde::Deserialize;

use crate::{BUILD, Language, Preview, Subject};

const TEMPLATE: &str = include_str!(concat!(env!("OUT_DIR"), "/client/dist/index.html"));
const TEMPLATE_LANGUAGE: &str = r#"<html lang="en">"#;
const TEMPLATE_TITLE: &str = "<title>Chautari</title>";

/// The files that the client will ask for. Naming them in the page saves a round trip for each step.
#[derive(Deserialize)]
struct Preloads {
    always: Vec<String>,
    lobby: Vec<String>,
    /// By the game's path.
    boards: HashMap<String, Vec<String>>,
}

/// By language.
static PRELOADS: LazyLock<HashMap<String, Preloads>> = LazyLock::new(|| {
    serde_json::from_str(include_str!(concat!(env!("OUT_DIR"), "/client/dist/preloads.json")))
        .expect("the build writes a valid list")
});

/// As in "Chrome 90+, Firefox 115+, Safari 15+".
static BROWSERS: LazyLock<String> = LazyLock::new(|| {
    let oldest: HashMap<&str, &str> =
        serde_json::from_str(include_str!("../browsers.json")).expect("the list is valid");
    format!(
        "Chrome {}+, Firefox {}+, Safari {}+",
        oldest["chrome"], oldest["firefox"], oldest["safari"]
    )
});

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
    pub preview: Preview<'a>,
    /// Whether this is the home page, or a game's own page.
    pub lobby: bool,
}

impl Page<'_> {
    /// The text of the one script that is in the page itself, for the content security policy.
    pub fn inline_script() -> &'static str {
        let script = TEMPLATE.split_once("<script>").and_then(|it| it.1.split_once("</script>"));
        script.expect("the build puts it there").0
    }

    /// For a page that must not run that script, which reads what the browser has stored.
    pub fn without_inline_script(html: &str) -> String {
        html.replacen(&format!("<script>{}</script>", Page::inline_script()), "", 1)
    }

    /// With a `<meta>` for each further property that is not empty, such as `og:url`.
    pub fn render(&self, properties: &[(&str, &str)]) -> String {
        let language = Language::choose(self.lang.into_iter().chain(self.accepted()));
        let mut page =
            TEMPLATE.replacen(TEMPLATE_LANGUAGE, &format!(r#"<html lang="{}">"#, language.tag), 1);
        for key in ["start-failed", "start-tooOld", "common-retry"] {
            let text = language.text(key, &[("browsers", &BROWSERS)]);
            page = page.replacen(&format!("{{{key}}}"), &escape(&text), 1);
        }
        // The client follows the browser, whatever language the link names.
        let preloads = &PRELOADS[Language::choose(self.accepted()).tag];
        let lobby = self.lobby.then_some(&preloads.lobby);
        let board = self.game.and_then(|game| preloads.boards.get(game));
        let files = [Some(&preloads.always), lobby, board].into_iter().flatten().flatten();
        let links: String = files.map(|file| preload(file)).collect();
        page = page.replacen("</head>", &(links + "</head>"), 1);
        // Last, so that nothing in a player's name is taken for a place.
        let further = properties.iter().filter(|it| !it.1.is_empty()).map(|(property, content)| {
            format!(
                "\n    <meta property=\"{}\" content=\"{}\">",
                escape(property),
                escape(content)
            )
        });
        page.replacen(TEMPLATE_TITLE, &(self.head(language) + &further.collect::<String>()), 1)
    }

    fn head(&self, language: &Language) -> String {
        let Preview { subject, picture } = &self.preview;
        let title = escape(&subject.title(language, self.game));
        let description = escape(&subject.description(language, self.game));
        let usual = format!("preview-{}.png", self.game.unwrap_or("home"));
        let picture = escape(&format!("{}{}", self.base_url, picture.as_ref().unwrap_or(&usual)));
        let base = escape(self.base_path);
        let is_unlisted = matches!(subject, Subject::Invite { .. } | Subject::Match { .. });
        let robots = if is_unlisted { r#"<meta name="robots" content="noindex">"# } else { "" };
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

    /// The tags of `Accept-Language`, the most wanted first.
    fn accepted(&self) -> impl Iterator<Item = &str> {
        let mut accepted: Vec<_> =
            self.accept_language.split(',').map(weighted).filter(|&(_, q)| q > 0.0).collect();
        accepted.sort_by(|a, b| b.1.total_cmp(&a.1));
        accepted.into_iter().map(|(tag, _)| tag)
    }
}

fn preload(file: &str) -> String {
    let how = if file.ends_with(".css") { r#"preload" as="style"# } else { "modulepreload" };
    format!(r#"<link rel="{how}" crossorigin fetchpriority="low" href="./{file}">"#)
}

/// Reads one entry of `Accept-Language`, such as `ru-RU;q=0.8`.
fn weighted(entry: &str) -> (&str, f32) {
    match entry.split_once(';') {
        Some((tag, weight)) => (tag, weight.trim().trim_start_matches("q=").parse().unwrap_or(0.0)),
        None => (entry, 1.0),
    }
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
        preview: Preview { subject: Subject::Site, picture: None },
        lobby: true,
    };

    #[test]
    fn the_base_comes_before_every_file_and_each_file_is_embedded() {
        let html = HOME.render(&[]);
        let (before, after) = html.split_once(r#"<base href="/games/">"#).unwrap();
        assert!(!before.contains("href=") && !before.contains("src="));
        let files: Vec<_> = after.split('"').filter_map(|value| value.strip_prefix("./")).collect();
        assert!(files.iter().any(|file| file.ends_with(".js")));
        for file in files {
            assert!(crate::asset(file).is_some(), "{file}");
        }
    }

    #[test]
    fn a_page_names_the_strings_of_the_browsers_language_and_a_games_page_its_board() {
        let home = Page { accept_language: "ne", lang: Some("ru"), ..HOME }.render(&[]);
        assert!(home.contains("assets/locales/ne/main-"));
        assert_eq!(home.matches("assets/locales/").count(), 1);
        assert!(home.contains("assets/lobby-") && !home.contains("assets/play-"));
        let game = Page { game: Some("sea-battle"), lobby: false, ..HOME }.render(&[]);
        assert!(!game.contains("assets/lobby-"));
        assert!(game.contains("assets/locales/en/sea-battle-") && game.contains("assets/play-"));
        assert_eq!(game.matches("assets/locales/").count(), 2);
        for file in game.split('"').filter_map(|value| value.strip_prefix("./")) {
            assert!(crate::asset(file).is_some(), "{file}");
        }
    }

    #[test]
    fn every_preview_has_a_picture_that_is_small_enough_for_whatsapp() {
        for game in PRELOADS["en"].boards.keys().map(String::as_str).chain(["home"]) {
            let name = format!("preview-{game}.png");
            let picture = crate::asset(&name).unwrap().plain;
            assert!(picture.starts_with(b"\x89PNG"));
            assert!(picture.len() < 300_000, "{name}: {} bytes", picture.len());
        }
    }

    #[test]
    fn the_link_then_the_browser_chooses_the_language() {
        for (lang, accept_language, expected) in [
            (None, "xx, ne;q=0.5, RU-ru;q=0.8", "ru"),
            (None, "hy;q=0, zz", "en"),
            (None, ";;,q=,ne;q=NaN", "en"),
            (Some("hy"), "ru", "hy"),
            (Some("\"><x"), "ne-NP", "ne"),
        ] {
            let html = Page { lang, accept_language, ..HOME }.render(&[]);
            assert!(html.contains(&format!(r#"<html lang="{expected}">"#)), "{accept_language}");
        }
    }

    #[test]
    fn names_and_addresses_stay_text() {
        let markup = r#""><b>&"#;
        let html = Page {
            preview: Subject::Invite { host: Some(markup) }.into(),
            base_url: markup,
            base_path: markup,
            ..HOME
        }
        .render(&[]);
        assert!(!html.contains("<b>"));
        assert!(html.contains("<title>&quot;&gt;&lt;b&gt;&amp; invites you"));
    }

    #[test]
    fn only_rooms_are_kept_from_search_engines() {
        let preview = Subject::Invite { host: None }.into();
        assert!(Page { preview, ..HOME }.render(&[]).contains("noindex"));
        assert!(!HOME.render(&[]).contains("noindex"));
    }
}
