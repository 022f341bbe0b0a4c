//! Flags, environment variables and the commands besides serving.

use std::net::TcpListener;

use crate::harness::*;

fn invite_url(server: &Server, path: &str) -> (String, String) {
    let created = server.post(path, &sea_battle(json!({}))).json(201);
    (text(&created["invite_url"]).into(), text(&created["room"]).into())
}

#[test]
fn it_names_its_real_port_and_makes_its_database() {
    let server = Server::start();
    assert_ne!(server.address.port(), 0);
    assert_eq!(server.get("/healthz").status, 200);
    assert!(server.folder.join("chautari.db").is_file());
}

#[test]
fn every_flag_is_also_an_environment_variable() {
    let help = output_of(Folder::new().chautari(&["--help"]).env_clear());
    let flags: Vec<_> = help.lines().filter_map(|line| line.trim().strip_prefix("--")).collect();
    let flags: Vec<_> = flags.iter().map(|line| line.split(' ').next().unwrap()).collect();
    for flag in ["listen", "database", "public-url", "bot-delay-ms", "rate-limits"] {
        assert!(flags.contains(&flag), "{flag} is missing from {help}");
    }
    for flag in flags {
        assert_mentions(&help, &[&format!("CHAUTARI_{}", flag.to_uppercase().replace('-', "_"))]);
    }
}

#[test]
fn a_flag_overrides_its_environment_variable() {
    let folder = Folder::new();
    let mut command = folder.chautari(&["--database", "flag.db"]);
    command.env("CHAUTARI_DATABASE", "variable.db").env("CHAUTARI_PUBLIC_URL", "https://play.test");
    let (url, room) = invite_url(&Server::run(&folder, command), "/api/rooms");
    assert_eq!(url, format!("https://play.test/r/{room}"));
    assert!(folder.join("flag.db").exists() && !folder.join("variable.db").exists());
}

#[test]
fn without_listen_it_asks_for_every_interface_on_the_port_in_port() {
    // The port is taken, so that no test serves beyond loopback.
    let taken = TcpListener::bind("127.0.0.1:0").unwrap();
    let port = taken.local_addr().unwrap().port().to_string();
    let folder = Folder::new();
    let mut command = folder.chautari(&[]);
    command.env_remove("CHAUTARI_LISTEN");
    assert_mentions(&failure_of(command.env("PORT", &port)), &[&format!("0.0.0.0:{port}")]);
    assert_mentions(&failure_of(command.env("PORT", "eighty")), &["PORT", "eighty"]);
}

#[test]
fn a_wrong_value_is_refused_by_name() {
    let folder = Folder::new();
    for flag in ["--public-url", "--bot-delay-ms", "--rate-limits", "--room-lifetime"] {
        assert_mentions(&failure_of(&mut folder.chautari(&[flag, "maybe"])), &[flag, "maybe"]);
    }
    assert!(!folder.database().exists());
}

#[test]
fn links_follow_the_host_header_unless_a_public_url_is_set() {
    let body = sea_battle(json!({})).to_string();
    let link = |server: Server| {
        let headers = [("Host", "pi.test:8080"), ("X-Forwarded-Proto", "https")];
        let created = server.request("POST", "/api/rooms", &headers, &body).json(201);
        text(&created["invite_url"]).replace(text(&created["room"]), "ROOM")
    };
    assert_eq!(link(Server::start()), "http://pi.test:8080/r/ROOM");
    let behind_a_proxy = Server::with(&["--trusted-proxies", "127.0.0.1"]);
    assert_eq!(link(behind_a_proxy), "https://pi.test:8080/r/ROOM");
    let public = Server::with(&["--public-url", "https://play.test/"]);
    assert_eq!(link(public), "https://play.test/r/ROOM");
}

#[test]
fn with_a_public_path_it_answers_both_under_it_and_at_the_root() {
    let server = Server::with(&["--public-url", "https://play.test/games"]);
    for prefix in ["", "/games"] {
        let (url, room) = invite_url(&server, &format!("{prefix}/api/rooms"));
        assert_eq!(url, format!("https://play.test/games/r/{room}"));
        for page in ["/", "/sea-battle", &format!("/r/{room}")] {
            let page = server.get(&format!("{prefix}{page}"));
            assert_eq!(page.status, 200);
            assert_mentions(&page.body, &[r#"<base href="/games/""#]);
        }
        assert_eq!(server.get(&format!("{prefix}/healthz")).status, 200);
        let socket = Socket::open(&server, &format!("{prefix}/api/rooms/{room}/socket")).unwrap();
        assert_eq!(socket.hello(&Value::Null).state["room"], room);
    }
    assert_eq!(server.get("/games").status, 200);
    assert_eq!(server.get("/gameshealthz").status, 404);
}

#[test]
fn health_fails_when_the_server_does_not_answer() {
    // Listens and hangs up, so that the port is no other process's.
    let mute = TcpListener::bind("127.0.0.1:0").unwrap();
    let mute_address = mute.local_addr().unwrap().to_string();
    std::thread::spawn(move || drop(mute.accept()));
    let server = Server::start();
    let health = |address: &str| server.folder.chautari(&["health", "--listen", address]);
    output_of(&mut health(&server.address.to_string()));
    assert_eq!(failure_of(&mut health(&mute_address)).lines().count(), 1);
}
