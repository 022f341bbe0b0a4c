use super::*;

#[test]
fn only_a_room_with_a_newer_setting_has_the_newer_rules() {
    let start = json!({"board": "T...T...............T...T", "to_move": "tigers", "in_hand": 20});
    let house_rules = json!({"game": "sea_battle", "rules": {"size": 9}});
    for (settings, version) in [(json!({}), 1), (json!({"start": start}), 2), (house_rules, 2)] {
        let opening: Value = serde_json::from_str(&Table::invite(settings).journal[0]).unwrap();
        assert_eq!(opening[1]["open"]["rules_version"], version);
    }
}
