//! The client and its engine, as the build left them.

use std::process::Command;

use serde_json::Value;

#[test]
fn matches_played_under_node_give_the_same_answers_natively() {
    let folder = env!("CHAUTARI_ENGINE");
    assert!(!folder.is_empty(), "the engine was left out of this build: run tests/prepare wasm");
    let played = Command::new("node").args(["tests/engine.mjs", folder]).output().unwrap();
    assert!(played.status.success(), "{}", String::from_utf8_lossy(&played.stderr));

    let (mut finished, mut refused) = (0, 0);
    for line in String::from_utf8(played.stdout).unwrap().lines() {
        let [name, question, context, in_wasm]: [String; 4] = serde_json::from_str(line).unwrap();
        let natively = chautari_wasm::ask(&name, &question, &context);
        refused += usize::from(natively.is_err());
        assert_eq!(natively.unwrap_or_else(|refusal| refusal), in_wasm, "{name} {question}");
        let answer: Value = serde_json::from_str(&in_wasm).unwrap();
        finished += usize::from(answer["state"]["status"] == "over");
    }
    assert_eq!(finished, 3);
    assert!(refused > 6);
}

#[test]
fn the_oldest_browsers_have_all_that_the_client_uses() {
    let built = concat!(env!("OUT_DIR"), "/client/dist");
    let checked = Command::new("node").args(["../tests/browsers.js", built]).output().unwrap();
    assert!(checked.status.success(), "{}", String::from_utf8_lossy(&checked.stderr));
}
