//! What it takes to be kept in the journal.

use std::sync::Arc;

use chautari_play::player::Place;
use chautari_play::protocol::Refusal;
use chautari_play::{Damaged, Id};

use super::{Live, PlayTime};
use crate::store::{Append, Kind, Tail};

/// A state that is rebuilt by replaying its entries, such as a room or a tournament.
pub(crate) trait Journalled: Clone + Send + Sync + 'static {
    const KIND: Kind;

    /// What all things of this kind need beyond the [`Services`](super::Services).
    type Context: Send + Sync;

    /// What a node keeps beside each one in memory, and never shows.
    type Local: Default + Send + Sync;

    /// Who is there. It is shown with the state, but not journalled.
    type Presence: Clone + Default + Send + Sync;

    /// What the pure code is told of the world outside the journal, such as the time.
    type Moment: Send;

    fn moment(context: &Self::Context, time: &PlayTime, presence: &Self::Presence) -> Self::Moment;

    fn replay(id: Id, entries: &[String]) -> Result<Self, Damaged>;

    fn followed_by(self, entries: &[String]) -> Result<Self, Damaged>;

    /// The number of entries.
    fn seq(&self) -> u32;

    /// The `seq` of the last entry that took text away, such as a name. It is 0 if none has.
    fn erased_at(&self) -> u32;

    /// Those of its stored entries, by `seq`, that hold text which it no longer has, written again
    /// without that text. Replayed, they must give this same state.
    fn redact(&self, entries: &[String]) -> Result<Vec<(u32, String)>, Damaged>;

    /// What each token holds in it, with no token twice. A change to this list is indexed in the same commit.
    fn places(&self) -> Vec<Place>;

    /// What to tell someone who asks for one that is not there.
    fn not_found() -> Refusal;

    /// Whether an entry has ended it, so that it is not found although it is still stored.
    fn is_gone(&self) -> bool {
        false
    }

    fn presence_on_loading(_: &Tail) -> Self::Presence {
        Self::Presence::default()
    }

    /// Takes in who is there on other nodes.
    fn hear_of_others(_: &Arc<Live<Self>>, _: &Tail) {}

    /// Tells the other nodes again who is there on this one, as the database may have lost that.
    fn announce_again(_: &Live<Self>) {}

    /// Whether something must happen now with nobody asking for it.
    fn is_due(&self, moment: &Self::Moment) -> bool;

    /// Makes that happen.
    fn run_due(live: Arc<Live<Self>>) -> impl Future<Output = Result<(), Refusal>> + Send;
}

/// A decision: what to store, and the state once it is stored.
pub(crate) struct Step<T> {
    pub(crate) next: Arc<T>,
    pub(crate) append: Append,
    /// If not, there is more to decide from `next`.
    pub(crate) is_last: bool,
}
