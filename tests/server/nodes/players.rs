//! A player whose devices reach different nodes.

use super::*;
use crate::harness::push::PushService;
use crate::{classes, players};

#[test]
fn a_players_devices_may_reach_different_nodes() {
    let (postgres, service) = (Postgres::start(), PushService::start());
    let nodes = [(); 2].map(|()| node(&postgres.url(), &["--push-origins", &service.origin]));
    players::devices_stay_in_step_until_one_is_removed(nodes.each_ref());
    players::merging_in_any_order_gives_the_same_player(nodes.each_ref());
    players::each_device_is_notified_and_cleared(nodes.each_ref(), &service);
    classes::a_card_signs_its_pupil_in_until_it_is_replaced(nodes.each_ref());
    classes::an_organiser_sees_who_has_done_the_set_work(nodes.each_ref());
    classes::a_pupil_outlasts_their_class(nodes.each_ref());
    classes::a_correction_corrects_the_table(nodes.each_ref());
    classes::a_member_who_starts_anew_is_a_new_player(nodes.each_ref());

    let (player, invite) =
        (Device::new(), nodes[0].create(bagh_chal(json!({"name": "AshaSecret"}))));
    player.ok(
        &nodes[1],
        "/adopt",
        json!({"places": [{"id": invite.id, "token": invite.tokens[0]}]}),
    );
    player.ok(&nodes[1], "/notes", json!({"places": {&invite.id: {"label": [1, "LabelSecret"]}}}));
    let download = player.get(&nodes[0], "/export").json(200);
    assert_has(&download, json!({"places": [{"notes": {"label": [1, "LabelSecret"]}}]}));
    player.ok(&nodes[0], "/erase", json!({}));
    let secrets = "SELECT count(*) FROM (SELECT body FROM entries UNION ALL SELECT body FROM notes) AS texts WHERE body LIKE '%Secret%'";
    eventually("the text is erased", || postgres.sql(secrets) == "0");
}
