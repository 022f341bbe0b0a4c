//! The web client's pages: links as people paste them, previews, and text that stays text.

use crate::harness::*;

/// The `content` of a page's `<meta property="…">`.
pub(crate) fn preview<'a>(page: &'a Response, property: &str) -> &'a str {
    let start = format!(r#"property="{property}" content=""#);
    let (_, rest) = page.body.split_once(&start).unwrap_or_else(|| panic!("{}", page.body));
    rest.split('"').next().unwrap()
}

#[test]
fn every_answer_has_the_safe_headers_and_rooms_are_not_indexed() {
    let server = Server::start();
    let room = server.create(sea_battle(json!({})));
    let invite = format!("/r/{}", room.id);
    for path in ["/", "/sea-battle", "/bagh-chal", "/bagh-chal/rules", &invite] {
        let page = server.get(path);
        assert_eq!(page.status, 200);
        assert!(page.header("content-type").unwrap().starts_with("text/html"));
        assert_eq!(page.header("x-robots-tag"), (path == invite).then_some("noindex"));
    }
    for path in ["/", &invite, "/r/gone", "/nowhere", "/healthz", &room.path(""), "/api/rooms/x"] {
        let answer = server.get(path);
        let policy = answer.header("content-security-policy").unwrap();
        assert_mentions(
            policy,
            &["default-src 'none'", "script-src 'self'", "frame-ancestors 'none'"],
        );
        assert!(!policy.contains("unsafe") && !policy.contains('*'), "{policy}");
        assert_eq!(answer.header("referrer-policy"), Some("no-referrer"));
        assert_eq!(answer.header("x-content-type-options"), Some("nosniff"));
    }
}

#[test]
fn an_invites_preview_says_which_game_it_is() {
    let server = Server::start();
    let pictures =
        [("sea_battle", "Sea Battle"), ("bagh_chal", "Bagh-Chal")].map(|(game, name)| {
            let page = server.get(&format!("/r/{}", server.create(json!({"game": game})).id));
            assert_mentions(preview(&page, "og:title"), &[name]);
            let origin = format!("http://{}", server.address);
            let picture = server.get(preview(&page, "og:image").strip_prefix(&origin).unwrap());
            assert_eq!((picture.status, picture.header("content-type")), (200, Some("image/png")));
            picture.body
        });
    assert!(pictures[0] != pictures[1]);
}

#[test]
fn only_an_open_invites_page_has_its_state_and_only_as_anyone_sees_it() {
    let server = Server::start();
    let room = server.create(sea_battle(json!({"name": "Asha"})));
    let address = format!("/r/{}", room.id);
    let page = server.get(&address);
    assert_eq!(page.header("cache-control"), Some("no-store"));
    let in_page = preview(&page, "invite").replace("&quot;", "\"");
    let mut public = server.state(&room);
    public.as_object_mut().unwrap().remove("type");
    assert_eq!(serde_json::from_str::<serde_json::Value>(&in_page).unwrap(), public);

    server.post(&room.path("/join"), &json!({})).json(200);
    assert!(!server.get(&address).body.contains(r#"property="invite""#));
}

#[test]
fn a_groups_preview_has_its_title_and_no_members_name() {
    let server = Server::start();
    let made = server.post("/api/groups", &json!({"title": "Hill <School>"})).json(201);
    let id = made["group"].as_str().unwrap();
    let joined = server.post(&format!("/api/groups/{id}/join"), &json!({"name": "Asha"}));
    assert_eq!(joined.json(200)["member"], 0);

    let page = server.get(&format!("/g/{id})."));
    assert_eq!((page.status, page.header("x-robots-tag")), (200, Some("noindex")));
    assert_eq!(preview(&page, "og:title"), "Hill &lt;School&gt; · Chautari");
    assert_mentions(preview(&page, "og:description"), &["Join this group"]);
    assert!(!page.body.contains("Asha"));

    server.post(&format!("/api/groups/{id}/delete"), &json!({"token": made["token"]}));
    let gone = server.get(&format!("/g/{id}"));
    assert_eq!((gone.status, gone.body.contains("Hill")), (404, false));
    assert_eq!(server.get("/g").status, 200);
}

#[test]
fn a_link_opens_as_people_really_paste_it() {
    let server = Server::start();
    let id = server.create(sea_battle(json!({"name": "Asha"}))).id;
    let endings =
        ["/", ".", ")", ").", ",", "%20", "%E0%A5%A4", "?fbclid=IwAR0x", "/?utm_source=a"];
    for link in endings.iter().map(|end| format!("{id}{end}")).chain([id.to_uppercase()]) {
        let page = server.get(&format!("/r/{link}"));
        assert_eq!(page.status, 200, "{link}");
        assert_mentions(&page.body, &["Asha"]);
    }
    for unknown in [&id[1..], "%ff", ""] {
        let page = server.get(&format!("/r/{unknown}"));
        assert_eq!(page.status, 404);
        assert_mentions(&page.body, &["<script"]);
    }
}

#[test]
fn a_name_in_any_script_stays_whole() {
    let server = Server::start();
    for name in ["क्षितिज श्रेष्ठ", "Արամ", "Алёна", "مريم", "👩‍👩‍👧", &"🐐".repeat(40)]
    {
        let room = server.create(sea_battle(json!({"name": name})));
        server.post(&room.path("/join"), &json!({"name": name})).json(200);
        assert_has(&server.state(&room)["seats"], json!([{"name": name}, {"name": name}]));
        assert_mentions(&server.get(&format!("/r/{}", room.id)).body, &[name]);
    }
}

#[test]
fn a_name_or_a_host_header_stays_text_in_pages_and_logs() {
    let mut server = Server::with(&["--log-level", "debug"]);
    let page_for = |name: &str, host: &str| {
        let room = server.create(sea_battle(json!({"name": name})));
        assert_eq!(server.state(&room)["seats"][0]["name"], name);
        server.request("GET", &format!("/r/{}", room.id), &[("Host", host)], "").body
    };
    let markup = |page: String| page.matches(['<', '>', '"']).collect::<String>();
    let plain = markup(page_for("Asha", "play.test"));
    for hostile in [r#""><script>alert(1)</script>"#, "</title><img src=x>", "{head}{{title}}$&"] {
        assert_eq!(markup(page_for(hostile, hostile)), plain);
    }
    assert_mentions(&page_for("a &lt; b", "play.test"), &["a &amp;lt; b"]);
    page_for("A\nERROR forged\u{1b}[2J", "play.test");
    server.stop();
    server.logged("stopping");
    assert!(!server.log().contains("\nERROR forged") && !server.log().contains('\u{1b}'));
}

#[test]
fn a_preview_names_its_own_address() {
    let server = Server::with(&["--public-url", "https://example.org/club"]);
    let invite = format!("r/{}?lang=ne", server.create(sea_battle(json!({}))).id);
    for address in ["", "bagh-chal", &invite] {
        let page = server.get(&format!("/club/{address}"));
        assert_eq!(preview(&page, "og:url"), format!("https://example.org/club/{address}"));
    }
}

#[test]
fn a_page_is_compressed_before_it_is_sent_so_an_unread_one_holds_no_compressor() {
    let server = Server::start();
    let page = server.request("GET", "/about", &[("Accept-Encoding", "gzip")], "");
    assert_eq!((page.status, page.header("content-encoding")), (200, Some("gzip")));
    let length: usize = page.header("content-length").unwrap().parse().unwrap();
    assert!((1..server.get("/about").body.len()).contains(&length), "{length}");
}

#[test]
fn a_file_is_sent_once_and_as_the_browser_can_read_it() {
    let server = Server::start();
    let get = |name, value| server.request("GET", "/sw.js", &[(name, value)], "");
    let file = get("Accept-Encoding", "br;q=0.0, gzip; q=0");
    assert_eq!((file.status, file.header("content-encoding")), (200, None));
    assert_eq!(get("Accept-Encoding", "x, gzip;q=0.5").header("content-encoding"), Some("gzip"));
    assert_eq!(get("If-None-Match", file.header("etag").unwrap()).status, 304);
    assert_eq!(get("If-None-Match", "W/\"another\"").status, 200);
}
