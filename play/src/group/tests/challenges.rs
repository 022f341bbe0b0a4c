use super::*;
use crate::protocol::{Code, NewChallenge};
use crate::room;

impl Club {
    /// Returns the room that it has led to.
    fn challenge(&mut self, from: MemberId, body: Value) -> Result<Id, Refusal> {
        let (_, wanted) = NewChallenge::read(body.to_string().as_bytes())?;
        let proposal = wanted.settle(&self.members[from], &mut self.rng)?;
        self.ask(from, &GroupCommand::Challenge(Box::new(proposal.clone())))?;
        Ok(self.group.room_of(&self.members[from], &proposal, &self.moment).unwrap())
    }

    fn in_room(&mut self, request: &room::Request) -> Room {
        let room = self.room.take().unwrap();
        let mut stepped = room.step(Some(request), &self.moment, &mut self.rng).unwrap();
        while let Some(due) = stepped.take_if(|change| change.was_due) {
            stepped = due.room.step(Some(request), &self.moment, &mut self.rng).unwrap();
        }
        self.room.insert(stepped.unwrap().room).clone()
    }
}

fn live(to: MemberId) -> Value {
    json!({"to": to, "game": "bagh_chal", "clock": {"seconds": 300}})
}

fn slow(to: MemberId) -> Value {
    json!({"to": to, "game": "bagh_chal", "clock": {"seconds": 86_400, "per_move": true}})
}

#[test]
fn challenges_cross_if_they_come_at_once_or_are_alike() {
    let mut club = Club::of(3, 0);
    let first = club.challenge(0, slow(1)).unwrap();
    assert_eq!(club.challenge(1, live(0)).unwrap(), first);
    assert_ne!(club.challenge(2, slow(0)).unwrap(), first);
    club.wait(DAY);
    assert_eq!(club.challenge(1, slow(0)).unwrap(), first);
    assert_ne!(club.challenge(1, live(0)).unwrap(), first);
}

#[test]
fn a_live_challenge_lapses_after_an_hour_and_a_slow_one_after_a_week() {
    let mut club = Club::of(2, 0);
    let [slow, live] = [slow(1), live(1)].map(|body| club.challenge(0, body).unwrap());
    club.wait(DAY / 24 - 1);
    assert_eq!(club.view()["challenges"][1]["room"], json!(live));
    club.wait(1);
    let room = club.room.clone().unwrap();
    assert!(matches!(club.group.requests_for(&room)[..], [room::Request::Withdraw]));
    assert!(club.group.player_in(&room, &club.members[1]).is_err());
    let unanswered = club.group.role_of(&club.members[0]).unwrap().unanswered.unwrap();
    assert_eq!((unanswered.room, unanswered.declined), (live, false));
    assert_eq!(club.view()["challenges"][0]["room"], json!(slow));
    club.wait(7 * DAY - DAY / 24);
    assert_eq!((&club.view()["challenges"], club.group.due_at()), (&json!([]), None));
}

#[test]
fn a_member_has_fifty_waiting_challenges_at_most() {
    let mut club = Club::of(3, 0);
    (0..50).for_each(|_| assert!(club.challenge(0, slow(1)).is_ok()));
    assert_eq!(club.challenge(0, slow(1)).unwrap_err().code, Code::RateLimited);
    assert!(club.challenge(2, slow(1)).is_ok());
}

#[test]
fn a_late_report_does_not_bring_back_a_game_that_is_over() {
    let mut club = Club::of(2, 0);
    club.challenge(0, live(1)).unwrap();
    let guest = club.group.player_in(club.room.as_ref().unwrap(), &club.members[1]).unwrap();
    let playing = Report::of_room(&club.in_room(&room::Request::Join(&guest)), &club.moment);
    let over = Report::of_room(&club.in_room(&room::Request::CallOff), &club.moment);
    assert!(club.report(&over) && !club.report(&playing));
    let view = club.view();
    assert_eq!([&view["challenges"], &view["playing"], &view["recent"]], [&json!([]); 3]);
}
