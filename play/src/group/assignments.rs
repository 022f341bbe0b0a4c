//! Lessons and puzzles that an organiser sets.
//!
//! A group stores nothing of who has done them. That is read from each member's own notes, under
//! the keys of the set work alone.

use super::Group;
use super::decide::Decision;
use super::entry::Entry;
use crate::player::Notes;
use crate::protocol::{Assignment, AssignmentDone, Code, MemberId, NewAssignment, not_allowed};

const MOST_ASSIGNMENTS: usize = 20;
const MOST_PUZZLES: usize = 20;

impl Assignment {
    /// The keys of the notes by which the pages mark its parts as done.
    fn keys(&self) -> Vec<String> {
        let game = self.game.name();
        let lesson = self.lesson.iter().map(|lesson| format!("lesson:{game}:{lesson}"));
        lesson.chain(self.puzzles.iter().map(|number| format!("solved:{game}:{number}"))).collect()
    }
}

impl Group {
    /// What is set already is not set again.
    pub(super) fn decide_assignment(&self, wanted: &NewAssignment, wall: u64) -> Decision {
        let lesson = wanted.lesson.as_ref().map(|lesson| lesson.0.clone());
        let mut puzzles = wanted.puzzles.clone().unwrap_or_default();
        puzzles.sort_unstable();
        puzzles.dedup();
        let is_id = |id: &str| {
            !id.is_empty() && id.chars().all(|it| it.is_ascii_alphanumeric() || it == '_')
        };
        if let Some(lesson) = lesson.as_ref().filter(|it| !is_id(it)) {
            return Err(not_allowed("lesson", lesson, "a lesson's id, such as \"rules\""));
        }
        if lesson.is_some() != puzzles.is_empty() {
            return Err(Code::BadRequest.because("expected a lesson or some puzzles, not both"));
        }
        if puzzles.len() > MOST_PUZZLES || puzzles.contains(&0) {
            return Err(not_allowed(
                "puzzles",
                puzzles,
                &format!("up to {MOST_PUZZLES} numbers, from 1"),
            ));
        }
        let new = Assignment { assignment: self.seq, game: wanted.game, lesson, puzzles, at: wall };
        if self.assignments.iter().any(|it| it.keys() == new.keys()) {
            return Ok(Vec::new());
        }
        if self.assignments.len() >= MOST_ASSIGNMENTS {
            let why =
                format!("a group may have {MOST_ASSIGNMENTS} assignments; take one off first");
            return Err(Code::RoomFull.because(why).under("too_many_assignments"));
        }
        Ok(vec![Entry::Assign(new)])
    }

    pub(super) fn decide_unassignment(&self, number: u32) -> Vec<Entry> {
        let is_set = self.assignments.iter().any(|it| it.assignment == number);
        Vec::from_iter(is_set.then_some(Entry::Unassign(number)))
    }

    pub fn assignments_done(&self, notes: &[(MemberId, Notes)]) -> Vec<AssignmentDone> {
        let progress = |assignment: &Assignment| {
            let keys = assignment.keys();
            let count = |(member, notes): &(MemberId, Notes)| {
                (*member, keys.iter().filter(|key| notes.has(key)).count())
            };
            let done = notes.iter().map(count).filter(|&(_, count)| count > 0).collect();
            AssignmentDone { assignment: assignment.assignment, done }
        };
        self.assignments.iter().map(progress).collect()
    }
}
