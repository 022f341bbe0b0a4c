use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use rand::seq::IndexedRandom;
use serde_json::json;

use super::{Contents, Draft, Names, Reading, Transcript};
use crate::bagh_chal::line::victory;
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
        "C3 ; E1-E2 ; D2 ; E2xC2 ; c3 was best",
        "Here is my game: c3 (a good start; I think) e1-e2 d2 e2-c2 :)",
        "# Game 1\n\n१. c3 e1-e2\n२. **d2** e2-c2\n1 - 0\nhttps://example.org/a/b/g?moves=c1,a1-b1",
        "n;goats;tigers\r\n1;c3;e1-e2\r\n2;d2;e2-c2\r\n",
        "{\"Edge first,\" they say} 1. G33 1. B1525 2. G24 2. ... Bx2523",
        "[Site \"https://example.org/analysis?id=7\"]\n1. G33 B1525 2. G24 Bx2523",
        "{\"obx\": \"mC3 mE1E2 mD2 mE2C2(D2)\"}",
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
        "2T1T/5/2G2/5/T3T g 18 1",
        "My position: 2B1B / 5 / 2G2 / 5 / B3B G 2.",
        "..T.T.......G.......T...T goats 18",
    ] {
        let game = only(text);
        assert_eq!((game.start, game.moves), (expected, vec![]), "{text}");
    }
    assert_eq!(only("BGGGB/GGGGG/GG1GG/GGGGG/BGGGB B 57").start.in_hand, 0);
    let bfen = only("GGGG1/T3T/5/T3T/GGGG1 g 11 1").start;
    assert_eq!(bfen, position("GGGG. T...T ..... T...T GGGG.", Side::Goats, 11));
    assert!(only("B3B/5/2G2/5/B3B G 6").start.is_over());
}

#[test]
fn a_bad_move_is_quoted_with_its_number() {
    for (text, rule, number, quoted) in [
        ("1. G33 B1525 2. g33", "occupied", 3, "g33"),
        ("1. G33 B1525 2. G66", "unreadable_move", 3, "G66"),
        ("z9 a1-b2", "unreadable_move", 1, "z9"),
        ("c3 a1-b2 oops d4", "unreadable_move", 3, "oops"),
        ("c3\noops\na1-b2", "unreadable_move", 2, "oops"),
        ("c3 a1-b2 (a1-a2 c3)", "occupied", 3, "c3"),
        ("c3 d4", "out_of_turn", 2, "d4"),
        ("1. G33 2. G44", "out_of_turn", 2, "G44"),
        ("1. G33 Bx1122", "wrong_capture", 2, "Bx1122"),
        ("mB1 mA1C1(B2)", "wrong_capture", 2, "mA1C1(B2)"),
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
        ("B3B/5/5/5/B3B", "unknown_notation"),
        ("B3B/5/5/5/B4 G 0", "four_tigers"),
        ("B3B/5/2G2/5/B3B G 0", "too_many_goats"),
        ("B3B/5/5/5/B3B G 6", "too_many_captured"),
        ("TXXXT/XXXXX/XXGXX/XXXXX/TXXXT t @19 c1", "not_twenty_goats"),
        ("GGGG1/T3T/5/T3T/GGGG1 g 11 2", "not_twenty_goats"),
        ("GGGG1/T3T/5/T3T/GGGG1 g 11", "unknown_notation"),
        ("GGGG1/B3B/5/B3B/GGGG1 G 11 1", "unknown_notation"),
        ("[FEN \"start\"] 1. G33", "unreadable_position"),
        ("c3 a1-b2 (d4 e5-e4", "unclosed"),
        ("c3 {and then a1-b2", "unclosed"),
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

#[test]
fn a_fault_is_named_at_its_place_as_written() {
    let message = |text| Transcript::read(text).unwrap_err().message;
    assert_eq!(
        message("1. G33 2. G44"),
        "line 1, move 2, \"G44\": it is the tigers' turn, so a tiger must move"
    );
    assert_eq!(
        message("{one\r\ntwo}\r\n1. G33 B1525\r\n2. G24 B2524"),
        "line 4, move 2, \"B2524\": d2 is occupied"
    );
}

#[test]
fn a_text_is_parted_into_its_games_and_a_bad_one_spoils_no_other() {
    for (text, expected) in [
        ("1. G13 B5554\n\n1. G33 B1112", &[Some(2), Some(2)][..]),
        ("Game 1\n1. c1\nGame 2\n1. c3 a1-b1\nThanks", &[Some(1), Some(2)]),
        ("c1 a1-b1 1-0 c3", &[Some(2), Some(1)]),
        ("1. G11 B5554 2. G33\n1. G33\n1. G66\n1. G13", &[None, Some(1), None, Some(1)]),
        (
            "1. G13 (1. G33\n\n1. G33 (1. G13\n[Round \"3\"] 1. G33 {oops\n1. G13",
            &[None, None, None, Some(1)],
        ),
        ("B3B/5/5/5/B3B G 0\nB3B/5/2G2/5/B3B B 1\nB3B/5/5/B3B G 0", &[Some(0), Some(0), None]),
        ("[Goats \"Asha\"] *\n[Goats \"Ram\"] 1. G33", &[Some(0), Some(1)]),
        (
            r#"[{"moves": ["c3"]}, {"moves": ["a1"]}, {"fen": "B3B/5/5/5/B3B G 0"}]"#,
            &[Some(1), None, Some(0)],
        ),
    ] {
        let listed: Vec<_> = Contents::of(text).unwrap().games.iter().map(|it| it.moves).collect();
        assert_eq!(listed, expected, "{text}");
        for (index, moves) in expected.iter().enumerate() {
            let read =
                Reading::of(text, index + 1).ok().map(|it| (it.transcript.moves.len(), it.rounds));
            assert_eq!(read, moves.map(|moves| (moves, Some(expected.len()))), "{text}");
        }
    }
}

#[test]
fn variations_comments_and_tags_are_kept() {
    let game = only(
        "[Event \"Club\"] [Site \"?\"] [Black \"Who??\"] [Date \"2026.12.??\"]\n\
         {Start} 1. G13!? (1. G33 {bold :) } B1112 (1... B1122 ; or so :)\n)) B5554 $2 0-1",
    );
    let expected = json!({"start": Position::START, "moves": ["c1", "e5-d5"],
        "comments": [{"at": 0, "text": "Start"}, {"at": 1, "text": "!?"}, {"at": 2, "text": "$2"}],
        "variations": [
            {"at": 0, "moves": ["c3", "a1-b1"], "comments": [{"at": 1, "text": "bold :)"}]},
            {"at": 0, "moves": ["c3", "a1-b2"], "comments": [{"at": 2, "text": "or so :)"}]}],
        "names": {"goats": "", "tigers": "Who??"}, "date": "2026-12-??", "result": "tigers",
        "tags": [{"name": "Event", "value": "Club"}]});
    assert_eq!(json!(game), expected);
    assert_eq!(only(&game.to_pgn()), game);
}

#[test]
fn a_long_text_of_one_mark_is_read_in_one_pass() {
    for mark in [
        "(",
        "{",
        "[a \"",
        ";",
        "; ",
        "#",
        "1.",
        "a/",
        "a / ",
        "c3 - ",
        "(c3)",
        "\n",
        "1. c3 ",
        "{\"moves\":",
    ] {
        let has_game = Reading::of(&mark.repeat(100_000 / mark.len()), 1).is_ok();
        assert_eq!(has_game, mark == "1. c3 ", "{mark}");
    }
}

/// Text made of all that has a meaning in PGN or JSON.
const AWKWARD: &str = r#"("moves": |1\. G33|1-0|\$2|&#125;|&#38;|\?\?\?\?\.\?\?\.\?\?|2026\.1\.2|\r\n|[(){}\[\]"“”»\\;%#?!* \n\tя]|\PC){0,6}"#;

/// Random moves, and the position after each number of them.
fn walk(from: Position, length: usize, rng: &mut impl rand::Rng) -> (Vec<String>, Vec<Position>) {
    let (mut moves, mut positions) = (Vec::new(), vec![from]);
    while moves.len() < length
        && let Some(&(played, next)) =
            positions[moves.len()].successors().collect::<Vec<_>>().choose(rng)
    {
        moves.push(played.to_string());
        positions.push(next);
    }
    (moves, positions)
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 300, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..ProptestConfig::default() })]

    #[test]
    fn whatever_is_written_is_read_back_whole(
        seed: u64,
        skipped in prop_oneof![Just(0), 0..90usize],
        length in prop_oneof![0..3usize, 0..80usize],
        branches in prop::collection::vec((0..80usize, 0..5usize), 0..5),
        texts in prop::collection::vec(AWKWARD, 12),
        result in prop::option::of(prop::sample::select(&Value::ALL[..])),
    ) {
        let rng = &mut seeded(seed);
        let start = walk(Position::START, skipped, rng).1.pop().unwrap();
        let (moves, positions) = walk(start, length, rng);
        let comments = |places: usize, texts: &[String]| -> Vec<_> {
            texts.iter().map(|text| json!({"at": text.len() % places, "text": text})).collect()
        };
        let mut variations = Vec::new();
        for (&(at, length), text) in branches.iter().zip(texts[7..].chunks(1)) {
            let at = at % positions.len();
            let moves = walk(positions[at], length, rng).0;
            variations.push(json!({"at": at, "comments": comments(at + moves.len() + 1, text), "moves": moves}));
        }
        let mut draft = json!({"start": start, "moves": moves, "variations": variations, "result": result,
            "comments": comments(positions.len(), &texts[4..7])});
        if seed.is_multiple_of(2) {
            draft["names"] = json!({"goats": texts[0], "tigers": texts[1]});
            draft["date"] = json!(texts[2]);
            draft["tags"] = json!([{"name": "Event", "value": texts[3]}]);
        }
        let game = serde_json::from_value::<Draft>(draft).unwrap().check().unwrap();
        let kept = game.variations.iter().map(|it| it.comments.len()).sum::<usize>() + game.comments.len();
        prop_assert_eq!(kept, texts[4..7 + branches.len()].iter().filter(|it| !it.trim().is_empty()).count());

        let pgn = game.to_pgn();
        let won = victory(game.end()).map(|it| Value::from(it.winner));
        let expected = Transcript { result: game.result.or(won), ..game };
        prop_assert_eq!(&only(&pgn), &expected, "{}", pgn);
        prop_assert_eq!(&only(&pgn.replace('\n', "\r\n")), &expected, "{}", pgn);
    }

    #[test]
    fn whatever_is_read_can_be_written_and_no_text_makes_the_reader_panic(
        text in r#"(G33|B1122|a1|m|c0|@|9999999999|1\.|1-0|B3B/5/5/5/B3B| g 0|\[FEN "|[-–x(){}\[\]"\\/#;%!? \n\rс.]){0,24}"#,
    ) {
        for game in Transcript::read(&text).unwrap_or_default() {
            prop_assert_eq!(only(&game.to_pgn()), game);
        }
    }
}
