use super::*;
use crate::tablebase::counts::Counts;
use crate::tablebase::{DamagedTablebase, HEADER};

/// The counts come from a separate solver.
#[test]
fn the_counts_of_wins_draws_and_losses_are_the_known_ones() {
    let counts = Counts::of(table().entries());
    let expected = [
        [[30_609, 2_812, 60], [146, 9_468, 23_867]],
        [[252_381, 80_706, 88], [6_452, 197_537, 129_186]],
        [[882_523, 1_199_231, 23_941], [465_721, 1_353_969, 286_005]],
        [[1_315_111, 6_226_358, 1_928_496], [6_260_219, 2_918_104, 291_642]],
        [[913_153, 8_045_787, 23_229_230], [30_469_634, 1_569_409, 149_127]],
    ];
    assert_eq!(counts.results, expected);
    let report = counts.to_string().replace(' ', "");
    assert!(report.contains("|4|32,188,170|913,153|8,045,787|23,229,230|30,469,634|"), "{report}");
    assert_eq!(counts.longest_win, 137);
}

#[test]
fn a_drawn_position_counts_the_moves_that_hold_the_draw() {
    let is_drawn = |position| matches!(tables().verdict(position), Some(Verdict::Draw(_)));
    let mut rng = seeded(2);
    for _ in 0..100_000 {
        let position = random_placed_position(&mut rng);
        let holding = position.moves().iter().filter(|&&it| is_drawn(position.after(it))).count();
        let has_count = tables().verdict(position) == Some(Verdict::Draw(holding as u8));
        assert_eq!(has_count, is_drawn(position), "{position:?}");
    }
    assert_eq!(tables().verdict(Position::START), None);
}

#[test]
fn each_verdict_follows_from_those_one_move_later() {
    let mut rng = seeded(1);
    for _ in 0..100_000 {
        let position = random_placed_position(&mut rng);
        let options = position.moves().into_iter().map(|played| {
            match tables().verdict(position.after(played)).unwrap() {
                Verdict::Loss(moves) => Verdict::Win(moves + 1),
                Verdict::Draw(_) => Verdict::Draw(0),
                Verdict::Win(moves) => Verdict::Loss(moves + 1),
            }
        });
        let best = options.max_by_key(|&verdict| match verdict {
            Verdict::Win(moves) => 1000 - i32::from(moves),
            Verdict::Draw(_) => 0,
            Verdict::Loss(moves) => i32::from(moves) - 1000,
        });
        let verdict = tables().verdict(position).map(|verdict| match verdict {
            Verdict::Draw(_) => Verdict::Draw(0),
            decided => decided,
        });
        assert_eq!(verdict, best.or(Some(Verdict::Loss(0))), "{position:?}");
    }
}

#[test]
fn progress_rises_from_nothing_to_everything() {
    let shares = &TABLEBASE.1;
    assert!(shares.is_sorted());
    assert_eq!((shares.first(), shares.last()), (Some(&0.0), Some(&1.0)));
}

#[test]
fn stored_bytes_are_taken_back_unless_they_are_damaged() {
    let damage = |change: fn(&mut Vec<u8>)| {
        let mut bytes = table().bytes.clone();
        change(&mut bytes);
        Tablebase::from_bytes(bytes).err()
    };
    assert_eq!(damage(|_| {}), None);
    assert_eq!(damage(Vec::clear), Some(DamagedTablebase::Format));
    assert_eq!(damage(|bytes| bytes[50_000_000] ^= 1), Some(DamagedTablebase::Checksum));
    assert_eq!(
        damage(|bytes| bytes.truncate(HEADER.len())),
        Some(DamagedTablebase::Length { found: HEADER.len(), expected: table().bytes.len() })
    );
}
