use chautari_engine::bagh_chal::Transcript;
use clap::Parser;
use serde_json::Value;

use super::statistics::Estimate;

#[derive(Parser)]
struct Command {
    #[command(flatten)]
    args: super::Args,
}

fn arena(line: &str) -> anyhow::Result<String> {
    super::report(&Command::try_parse_from(shlex::split(&format!("arena {line}")).unwrap())?.args)
}

/// The results, without the times, which no seed repeats.
fn results(line: &str) -> Vec<Value> {
    let report: Value = serde_json::from_str(&arena(&format!("{line} --json")).unwrap()).unwrap();
    let mut results = report["results"].as_array().unwrap().clone();
    for result in &mut results {
        assert!(result["time"].take()["mean_ms"].is_number());
    }
    results
}

#[test]
fn a_seed_repeats_its_results_on_any_number_of_threads() {
    for line in
        ["sea_battle easy medium", "sea_battle easy --layouts uniform", "bagh_chal easy easy"]
    {
        let with = |flags| results(&format!("{line} --games 40 {flags}"));
        assert_eq!(with("--threads 1"), with("--threads 3"), "{line}");
        let others = ["--seed 2", "--seed 3", "--seed 4"].map(with);
        assert!(others.iter().any(|other| *other != with("--seed 1")), "{line}");
    }
}

#[test]
fn a_duel_swaps_sides_and_credits_the_winner() {
    let duel = results("sea-battle baseline hard --rule fleet=box --games 10");
    for side in ["moving_first", "moving_second"] {
        assert_eq!((&duel[0][side]["losses"], &duel[1][side]["wins"]), (&5.into(), &5.into()));
    }
    assert_eq!(duel[1]["overall"]["score"]["mean"], 1.0);
}

#[test]
fn a_name_and_its_number_are_one_bot() {
    let score = |players| results(&format!("bagh_chal {players} --games 20"))[0]["overall"].take();
    assert_eq!(score("easy 3"), score("2 3"));
}

#[test]
fn saved_rounds_can_be_read_as_games_and_are_never_overwritten() {
    let folder = tempfile::tempdir().unwrap();
    let line = format!("bagh_chal 1 hard --games 2 --save '{}/new'", folder.path().display());
    arena(&line).unwrap();
    for (number, goats, result) in [(1, "1", "tigers"), (2, "hard", "goats")] {
        let path = folder.path().join(format!("new/seed-1-round-000{number}.json"));
        let game = &Transcript::read(&std::fs::read_to_string(path).unwrap()).unwrap()[0];
        assert!(game.moves().len() > 8);
        let game = serde_json::json!(game);
        assert_eq!((&game["names"]["goats"], &game["result"]), (&goats.into(), &result.into()));
    }
    let error = format!("{:#}", arena(&line).unwrap_err());
    assert!(error.contains("cannot save") && error.contains("exists"), "{error}");
}

#[test]
fn shooters_face_the_same_fleets() {
    let solo = results("sea_battle baseline medium medium --layouts uniform --games 20");
    assert!(solo[1]["difference"]["high"].as_f64().unwrap() < -10.0);
    assert_eq!(solo[2]["difference"]["high"], 0.0);
}

#[test]
fn a_mistake_in_the_command_is_named() {
    for (line, cause) in [
        ("chess easy hard", "sea_battle"),
        ("sea_battle easy", "two players"),
        ("sea_battle easy hard --games 3", "even number"),
        ("sea_battle easy hard --rule fleet", "KEY=VALUE"),
        ("sea_battle easy hard --rule fleet=navy", "`notebook` or `box`"),
        ("sea_battle easy hard --rule size=12", "6 to 10"),
        ("sea_battle easy hard --rule size=6", "do not fit in a sea of 6×6"),
        ("sea_battle easy bot.py", "exec:COMMAND"),
        ("sea_battle 1 7", "1 to 6, not 7"),
        ("bagh_chal 0 12", "1 to 12, not 0"),
        ("sea_battle easy --layouts uniform --save games", "cannot be used with"),
        ("sea_battle easy exec:", "needs a command"),
        ("sea_battle easy hard --tablebase table", "no use for --tablebase"),
        ("bagh_chal easy hard --rule fleet=box", "unknown field `fleet`"),
        ("bagh_chal easy --layouts uniform", "only for sea_battle"),
        ("bagh_chal easy hard --tablebase missing.table", "missing.table"),
    ] {
        let error = format!("{:#}", arena(line).unwrap_err());
        assert!(error.contains(cause), "{line}: {error}");
    }
}

#[test]
fn house_rules_are_read_as_numbers_lists_and_words() {
    let rules = "--rule size=6 --rule ships=2,3 --rule touching=true --rule salvo=three";
    let report = arena(&format!("sea_battle hard --layouts uniform --games 2 {rules}")).unwrap();
    assert!(report.contains(r#""size":6,"ships":[2,3],"touching":true,"salvo":"three""#));
    assert!(report.contains("mean salvos"), "{report}");
}

#[test]
fn a_program_that_goes_wrong_is_told_how() {
    let answering = |answer| format!("sh -c 'while read state; do echo \"$0\"; done' '{answer}'");
    for (command, cause) in [
        ("./no-such-bot".into(), "cannot run ./no-such-bot"),
        ("sh -c 'exit 3'".into(), "stopped without an answer (exit status: 3)"),
        (answering("thinking"), r#"in round 1: "thinking" is no action"#),
        (answering(r#"{"type": "shoot", "cell": "K1"}"#), r#"no such cell "K1""#),
        (answering(r#"{"type": "ready"}"#), "ready is final\nIt was given {"),
        (answering(r#"{"type": "shuffle"}"#), "never gets ready"),
        ("head -c 100000 /dev/zero -".into(), "is no action"),
    ] {
        let player = shlex::try_quote(&command).unwrap();
        let error = format!("{:#}", arena(&format!("sea_battle exec:{player} easy")).unwrap_err());
        assert!(error.contains(cause), "{command}: {error}");
    }
    let silent = arena("bagh_chal 'exec:sleep 600' easy --move-seconds 0.05").unwrap_err();
    assert!(format!("{silent:#}").contains("no answer in 50ms"), "{silent:#}");
}

#[test]
fn intervals_match_worked_examples() {
    let rounded = |Estimate { low, high, .. }| [low, high].map(|end| (end * 1e3).round());
    assert_eq!(rounded(Estimate::of_mean([1.0, 3.0].into_iter())), [40.0, 3960.0]);
    assert_eq!(rounded(Estimate::of_share(50.0, 100.0)), [404.0, 596.0]);
    assert_eq!(rounded(Estimate::of_share(10.0, 10.0)), [722.0, 1000.0]);
}
