//! The short codes of invites and tournaments.

use crate::harness::*;

fn follow(server: &Server, code: &str) -> Response {
    server.get(&format!("/j/{code}"))
}

#[test]
fn a_code_leads_to_its_page_while_a_seat_is_free_or_a_tournament_lasts() {
    let server = Server::start();
    let invite = server.post("/api/rooms", &bagh_chal(json!({}))).json(201);
    let cup = Tournament::of(0, &server, json!({}));
    for (created, page) in [(&invite, "invite_url"), (&cup.created, "url")] {
        let code = text(&created["code"]);
        assert!(code.len() == 6 && !code.contains(['0', 'O', '1', 'I', 'L']), "{code}");
        for typed in [code.into(), format!("{}%20{}", &code[..3], code[3..].to_lowercase())] {
            let answer = follow(&server, &typed);
            assert_eq!((answer.status, answer.header("location")), (303, created[page].as_str()));
        }
    }
    server.post(&format!("/api/rooms/{}/join", text(&invite["room"])), &json!({})).json(200);
    cup.ask(&server, "/entry", json!({"open": false})).json(200);
    assert_eq!(follow(&server, text(&cup.created["code"])).status, 303);
    cup.ask(&server, "/end", json!({})).json(200);
    for code in [text(&invite["code"]), text(&cup.created["code"]), "nonsense", "%FF"] {
        assert_eq!(follow(&server, code).status, 404, "{code}");
    }
    assert_eq!(
        server.post("/api/rooms", &bagh_chal(json!({"opponent": "bot"}))).json(201)["code"],
        Value::Null
    );
}

#[test]
fn wrong_guesses_are_limited_and_right_ones_are_not() {
    let server = Server::with(&["--rate-limits", "on"]);
    let cup = Tournament::of(0, &server, json!({}));
    let code = text(&cup.created["code"]);
    for _ in 0..300 {
        assert_eq!(
            [code, code, "222222"].map(|typed| follow(&server, typed).status),
            [303, 303, 404]
        );
    }
    eventually("even the right code is refused", || {
        follow(&server, "222222");
        follow(&server, code).header("retry-after").is_some()
    });
    eventually("the limit has passed", || follow(&server, code).status == 303);
}
