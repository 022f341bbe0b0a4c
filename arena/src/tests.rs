use clap::Parser;
use serde_json::Value;

use super::statistics::Estimate;

#[derive(Parser)]
struct Command {
    #[command(flatten)]
    args: super::Args,
}

fn arena(line: &str) -> anyhow::Result<String> {
    super::report(&Command::try_parse_from(format!("arena {line}").split(' '))?.args)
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
fn intervals_match_worked_examples() {
    let rounded = |Estimate { low, high, .. }| [low, high].map(|end| (end * 1e3).round());
    assert_eq!(rounded(Estimate::of_mean([1.0, 3.0].into_iter())), [40.0, 3960.0]);
    assert_eq!(rounded(Estimate::of_share(50.0, 100.0)), [404.0, 596.0]);
    assert_eq!(rounded(Estimate::of_share(10.0, 10.0)), [722.0, 1000.0]);
}
