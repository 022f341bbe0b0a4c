//! A socket that follows a tournament or a group. It only tells: what changes those comes by HTTP.

use std::convert::Infallible;
use std::sync::Arc;
use std::time::Duration;

use chautari_engine::GameId;
use chautari_play::Token;
use chautari_play::protocol::{Code, Incoming, ServerMessage, Signal};
use tokio::sync::watch;
use tokio::time::{Instant, MissedTickBehavior, interval, sleep_until};

use super::connection::{Connection, End};
use super::heartbeat::Watch;
use super::{Conversation, Hello, Visitor, hello, in_time_for_hello, key_changed};
use crate::live::{Journalled, Live, Snapshot};
use crate::players::Player;

const LEAST_GAP: Duration = Duration::from_millis(200);
/// So a socket gets 20 KB of views a second, however large they are.
const GAP_FOR_A_BYTE: Duration = Duration::from_micros(50);
const BETWEEN_GLANCES: Duration = Duration::from_millis(500);
/// A game is needed only to read a command, and each is refused here.
const ANY_GAME: GameId = GameId::ALL[0];

/// How long after a view of this size the next may be sent.
pub(super) fn gap_after(bytes: usize) -> Duration {
    LEAST_GAP.max(GAP_FOR_A_BYTE * bytes as u32)
}

/// Who is at the other end.
pub(super) struct Viewer<'a> {
    /// The player, and the key or token that they were found by.
    pub(super) known: Option<(&'a Player, &'a Token)>,
    /// They need hold no place.
    pub(super) may_watch: bool,
    pub(super) is_looking: bool,
}

/// When a socket is next sent the view.
pub(super) enum NextView {
    Now,
    At(Instant),
    Never,
}

/// What one socket is told of its kind of journal, and has been told so far.
pub(super) trait Audience: Send + 'static {
    type Of: Journalled;

    /// Tells what can't wait of a change to the journal or to the viewer.
    fn take_change(
        &mut self,
        state: &Self::Of,
        viewer: Viewer<'_>,
        connection: &mut Connection<'_>,
    ) -> impl Future<Output = Result<NextView, End>> + Send;

    fn show_view(
        &mut self,
        live: &Live<Self::Of>,
        snapshot: &Snapshot<Self::Of>,
        connection: &mut Connection<'_>,
    ) -> impl Future<Output = Result<(), End>> + Send;

    /// Whether it wants [`Audience::glance`] called twice a second.
    fn glances(&self) -> bool {
        false
    }

    fn glance(&mut self, _: &mut Connection<'_>) -> impl Future<Output = Result<(), End>> + Send {
        async { Ok(()) }
    }
}

pub(super) struct Follower<A: Audience> {
    audience: A,
    live: Arc<Live<A::Of>>,
    snapshots: watch::Receiver<Snapshot<A::Of>>,
    visitor: Option<Box<Visitor>>,
    /// When the view is next sent, if it has changed.
    show_at: Option<Instant>,
}

impl<A: Audience> Conversation for Follower<A> {
    async fn hold(mut self, connection: &mut Connection<'_>) -> Result<Infallible, End> {
        let mut hello = in_time_for_hello(hello(connection, ANY_GAME)).await?;
        self.admit(&hello, connection).await?;
        let (mut beats, mut glances) = (connection.beats(), interval(BETWEEN_GLANCES));
        glances.set_missed_tick_behavior(MissedTickBehavior::Delay);
        loop {
            connection.flush().await?;
            tokio::select! {
                biased;
                () = key_changed(&self.visitor) => self.admit(&hello, connection).await?,
                incoming = connection.receive(ANY_GAME) => self.answer(incoming?, &mut hello, connection).await?,
                _ = self.snapshots.changed() => self.take_change(&hello, false, connection).await?,
                () = sleep_until(self.show_at.unwrap_or_else(Instant::now)), if self.show_at.is_some() => self.take_change(&hello, true, connection).await?,
                _ = glances.tick(), if self.audience.glances() => self.audience.glance(connection).await?,
                _ = beats.tick() => connection.beat(Watch::Relaxed).await?,
            }
        }
    }
}

impl<A: Audience> Follower<A> {
    pub(super) fn new(live: Arc<Live<A::Of>>, audience: A) -> Follower<A> {
        Follower { audience, snapshots: live.subscribe(), live, visitor: None, show_at: None }
    }

    async fn admit(&mut self, hello: &Hello, connection: &mut Connection<'_>) -> Result<(), End> {
        let found = tokio::try_join!(hello.visitor(connection.app), self.live.refresh());
        (self.visitor, ()) = connection.unless_refused(found).await?;
        self.take_change(hello, false, connection).await
    }

    /// A view is made of the same snapshot in which its viewer was found to have the right to it.
    async fn take_change(
        &mut self,
        hello: &Hello,
        is_view_due: bool,
        connection: &mut Connection<'_>,
    ) -> Result<(), End> {
        let snapshot = self.snapshots.borrow_and_update().clone();
        if let Some(ending) = snapshot.ending {
            return Err(ending.into());
        }
        let known = self.visitor.as_ref().map(|visitor| &visitor.player).zip(hello.key.as_ref());
        let viewer = Viewer { known, may_watch: hello.may_watch, is_looking: hello.is_looking };
        self.show_at = None;
        match self.audience.take_change(&snapshot.state, viewer, connection).await? {
            NextView::Never => {}
            NextView::At(at) if !is_view_due => self.show_at = Some(at),
            NextView::Now | NextView::At(_) => {
                self.audience.show_view(&self.live, &snapshot, connection).await?;
                // Hundreds of sockets may be sending this at once, and moves should get in between.
                tokio::task::yield_now().await;
            }
        }
        Ok(())
    }

    async fn answer(
        &mut self,
        incoming: Option<Incoming>,
        hello: &mut Hello,
        connection: &mut Connection<'_>,
    ) -> Result<(), End> {
        let unheard =
            || Code::BadRequest.because("after hello, this socket takes only ping and looking");
        match incoming {
            Some(Incoming::Signal(Signal::Ping {})) => connection.queue(&ServerMessage::Pong).await,
            Some(Incoming::Signal(Signal::Looking { value })) => {
                hello.is_looking = value;
                self.take_change(hello, false, connection).await
            }
            Some(Incoming::Refused(id, refusal)) => connection.refuse(id, refusal).await,
            Some(other) => connection.refuse(other.into_id(), unheard()).await,
            None => Ok(()),
        }
    }
}
