use proptest::prelude::*;
use rand::seq::IndexedRandom;

use super::{Names, Transcript};
use crate::bagh_chal::tests::{position, seeded};
use crate::bagh_chal::{Line, Position, Side, Value};

fn only(text: &str) -> Transcript {
    let games = Transcript::read(text).unwrap_or_else(|why| panic!("{text:?}: {why}"));
    assert_eq!(games.len(), 1, "{text:?}");
    games[0].clone()
}

fn spelled(game: &Transcript) -> String {
    game.moves.iter().map(ToString::to_string).collect::<Vec<_>>().join(" ")
}

#[test]
fn a_game_is_read_however_it_was_copied() {
    for text in [
        "c3 e1-e2 d2 e2-c2",
        "1. G33 B1525 2. G24 Bx2523 # 1-0",
        " 1. G33 B1525 2. G24 Bx2523# 0-1",
        "1.g33 b1525\r\n2.g24 bx2523 1/2-1/2\r\n",
        "\u{feff}[Event \"Club (2nd) 1. G11\"]\r[Round \"3\"]\r\r1. G33 1... B1525 2. G24?! B2523 *",
        "1. G33 {the centre} B1525 (1... B1122 (1... B1112) 2. G44) 2. G24 $2 ; too bold\nBx2523",
        "mC3 mE1E2 mD2 mE2C2(D2)",
        "mc3, me1e2, md2, ME2C2 (D2).",
        "C3; E1–E2; D2; E2xC2",
        "с3\u{a0}е1 - е2\td2 e2 → c2",
        "Asha against Ram, 25.12.2026 at 10:30\n\nMoves: `c3 e1-e2 d2 e2-c2`",
        "1\tc3\te1-e2\n2\td2\te2-c2\n",
        "1) c3\n2) e1-e2\n3) d2\n4) e2-c2 0-1\nSent from my phone",
        "[\"c3\", \"e1-e2\", \"d2\", \"e2-c2\"]",
        "B3B/5/5/5/B3B G 0\n1. G33 B1525 2. G24 Bx2523",
        "TXXXT/XXXXX/XXXXX/XXXXX/TXXXT g @20 c0 mC3 mE1E2 mD2 mE2C2(D2)",
        "TXXXT/XXXXX/XXXXX/XXXXX/TXXXT g @20 c0 - #
         TXXXT/XXXXX/XXGXX/XXXXX/TXXXT t @19 c0 mC3 #g1
         TXXXX/XXXXT/XXGXX/XXXXX/TXXXT g @19 c0 mE1E2 #t1
         mD2 mE2C2(D2)",
    ] {
        let game = only(text);
        assert_eq!(
            (game.start, &*spelled(&game)),
            (Position::START, "c3 e1-e2 d2 e2-c2"),
            "{text}"
        );
    }
}

#[test]
fn a_position_is_read_in_each_notation() {
    let expected = position("..T.T ..... ..G.. ..... T...T", Side::Goats, 18);
    for text in [
        "2B1B/5/2G2/5/B3B G 2",
        "FEN: \"2b1b/5/2g2/5/b3b  g  2\"\n",
        "[FEN \"2B1B/5/2G2/5/B3B G 2\"]",
        "XXTXT/XXXXX/XXGXX/XXXXX/TXXXT g @18 c1",
        "OBX: XXTXT/XXXXX/XXGXX/XXXXX/TXXXT g @18 c1 mA1C1(B1) #t2",
        "xxtxt/xxxxx/xxgxx/xxxxx/txxxt G C1 -",
        "..T.T.......G.......T...T goats 18",
    ] {
        let game = only(text);
        assert_eq!((game.start, game.moves), (expected, vec![]), "{text}");
    }
    assert_eq!(only("BGGGB/GGGGG/GG1GG/GGGGG/BGGGB B 57").start.in_hand, 0);
}

#[test]
fn a_bad_move_is_quoted_with_its_number() {
    for (text, rule, number, quoted) in [
        ("1. G33 B1525 2. g33", "occupied", 3, "g33"),
        ("1. G33 B1525 2. G66", "unreadable_move", 3, "G66"),
        ("z9 a1-b2", "unreadable_move", 1, "z9"),
        ("c3 a1-b2 oops d4", "unreadable_move", 3, "oops"),
        ("c3 a1-b2 (d4 e5-e4", "unreadable_move", 3, "(d4"),
        ("1. G33 2. G44", "out_of_turn", 2, "G44"),
        ("1. G33 Bx1122", "unreadable_move", 2, "Bx1122"),
        ("mB1 mA1C1(B2)", "unreadable_move", 2, "mA1C1(B2)"),
        ("c3 A1 – C2", "unreachable", 2, "A1 – C2"),
        ("b1 a1-c1 b1 c1-a1 b1 a1-c1 b1 c1-a1 b1 a1-c1 b1", "game_over", 11, "b1"),
    ] {
        let refused = Transcript::read(text).unwrap_err();
        let found = (refused.rule, refused.number, refused.text.as_deref());
        assert_eq!(found, (rule, Some(number), Some(quoted)), "{text}");
        assert!(refused.message.contains(quoted), "{refused}");
    }
}

#[test]
fn what_is_no_game_or_position_is_refused_with_the_cause() {
    for (text, rule) in [
        (" \n", "empty"),
        ("hello there", "empty"),
        ("B3B/5/5/B3B G 0", "unreadable_position"),
        ("B4B/5/5/4/B3B G 0", "unreadable_position"),
        ("B3B/5/5/5/B3B", "unreadable_position"),
        ("B3B/5/5/5/B4 G 0", "four_tigers"),
        ("B3B/5/2G2/5/B3B G 0", "too_many_goats"),
        ("B3B/5/5/5/B3B G 5", "too_many_captured"),
        ("TXXXT/XXXXX/XXGXX/XXXXX/TXXXT t @19 c1", "unreadable_position"),
        ("B3B/5/5/5/B3B G 0\nB3B/5/GGG2/5/B3B G 3", "unreadable_position"),
    ] {
        assert_eq!(Transcript::read(text).unwrap_err().rule, rule, "{text}");
    }
}

#[test]
fn each_game_of_a_file_is_read_with_its_own_tags() {
    let text = "[White \"Asha\"][Black \"Ram\"]\n1. G33 B1122 1-0\n\n[Date \"2026.12.25\"]\n1. G13 0-1\n1. G31";
    let games = Transcript::read(text).unwrap();
    assert_eq!(games.iter().map(spelled).collect::<Vec<_>>(), ["c3 a1-b2", "c1", "a3"]);
    assert_eq!(games[0].names, Some(Names { goats: "Asha".into(), tigers: "Ram".into() }));
    assert_eq!(
        (games[1].date.as_deref(), games[1].result),
        (Some("2026-12-25"), Some(Value::Tigers))
    );
}

#[test]
fn repetition_is_left_aside_but_length_is_not() {
    let start = || position("TGGGT GGGGG GG.GG .GGGG T.GGT", Side::Goats, 0).into();
    let shuffle = ["c2-c3", "a5-a4", "c3-c2", "a4-a5"];
    let line = Line::new(start(), &shuffle.repeat(100)).unwrap();
    assert_eq!((line.frames.len(), line.ending), (401, None));
    assert_eq!(Line::new(start(), &shuffle.repeat(501)).unwrap_err().rule, "too_long");
}

proptest! {
    #[test]
    fn any_game_comes_back_from_its_pgn(seed: u64, skipped in 0..9usize, name in "[\\PC--?]{0,12}") {
        let rng = &mut seeded(seed);
        let next = |&(_, position): &(_, Position)| {
            position.successors().collect::<Vec<_>>().choose(rng).map(|&(it, next)| (Some(it), next))
        };
        let path: Vec<_> = std::iter::successors(Some((None, Position::START)), next).take(80).collect();
        let moves: Vec<String> = path[skipped + 1..].iter().flat_map(|it| it.0).map(String::from).collect();
        let mut game = Transcript::new(path[skipped].1.into(), &moves).unwrap();
        game.names = Some(Names { goats: name, tigers: "a \"b\"] \\".into() });
        let back = only(&game.to_pgn());
        prop_assert_eq!(back.result.is_some(), game.end().is_over());
        prop_assert_eq!(Transcript { result: None, ..back }, game);
    }

    #[test]
    fn no_text_makes_the_reader_panic(
        text in r#"(G33|B1122|a1|m|c0|@|9999999999|1\.|B3B/5/5/5/B3B| g |\[FEN "|[-–x(){}\[\]"\\/#;% \nс.]){0,24}"#,
    ) {
        prop_assert!(Transcript::read(&text).map_or(true, |games| !games.is_empty()));
    }
}
