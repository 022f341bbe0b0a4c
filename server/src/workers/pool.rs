//! Threads for long searches, apart from those that serve sockets and below them in priority.

use std::collections::hash_map::Entry;
use std::collections::{HashMap, VecDeque};
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::Arc;
use std::time::Duration;

use chautari_engine::Effort;
use chautari_play::Id;
use chautari_play::protocol::{Code, Refusal};
use parking_lot::{Condvar, Mutex};
use prometheus_client::metrics::counter::Counter;
use tokio::sync::oneshot;

use crate::limits::Address;
use crate::system::os;

/// For each thread. At a reduced effort that is some seconds of work.
const MOST_WAITING: usize = 512;
/// With more than this many waiting for each thread, jobs get a reduced effort.
const CROWD: usize = 4;

/// Those who take turns at the threads, however many jobs each has.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(crate) enum Asker {
    /// A room, or any other thing with an id.
    Id(Id),
    Address(Address),
}

type Job = Box<dyn FnOnce(Effort) + Send>;

#[derive(Default)]
struct Queue {
    turns: VecDeque<Asker>,
    jobs: HashMap<Asker, VecDeque<Job>>,
    waiting: usize,
    is_closed: bool,
}

impl Queue {
    fn push(&mut self, asker: Asker, job: Job) {
        let jobs = self.jobs.entry(asker).or_default();
        self.turns.extend(jobs.is_empty().then_some(asker));
        jobs.push_back(job);
        self.waiting += 1;
    }

    fn pop(&mut self) -> Option<Job> {
        let Entry::Occupied(mut jobs) = self.jobs.entry(self.turns.pop_front()?) else {
            return None;
        };
        let job = jobs.get_mut().pop_front();
        if jobs.get().is_empty() {
            jobs.remove();
        } else {
            self.turns.push_back(*jobs.key());
        }
        self.waiting -= 1;
        job
    }
}

struct Shared {
    queue: Mutex<Queue>,
    changed: Condvar,
    threads: usize,
}

impl Shared {
    fn next(&self) -> Option<(Job, Effort)> {
        let mut queue = self.queue.lock();
        self.changed.wait_while(&mut queue, |queue| queue.waiting == 0 && !queue.is_closed);
        let is_crowded = queue.waiting > CROWD * self.threads;
        Some((queue.pop()?, if is_crowded { Effort::Reduced } else { Effort::Full }))
    }
}

/// Its threads end when it is dropped.
pub(crate) struct Pool(Arc<Shared>);

impl Pool {
    pub(crate) fn new(
        name: &str,
        threads: usize,
        niceness: i32,
        begun: &Counter,
    ) -> std::io::Result<Pool> {
        let pool =
            Pool(Arc::new(Shared { queue: Mutex::default(), changed: Condvar::new(), threads }));
        for (shared, begun) in std::iter::repeat_n((pool.0.clone(), begun.clone()), threads) {
            std::thread::Builder::new().name(name.into()).spawn(move || {
                os::lower_thread_priority(niceness);
                while let Some((job, effort)) = shared.next() {
                    begun.inc();
                    let _ = catch_unwind(AssertUnwindSafe(|| job(effort)));
                }
            })?;
        }
        Ok(pool)
    }

    pub(crate) fn check_capacity(&self) -> Result<(), Refusal> {
        if self.0.queue.lock().waiting < MOST_WAITING * self.0.threads {
            return Ok(());
        }
        let busy = Code::RateLimited.because("the server has too much to think about");
        Err(busy.for_now(Duration::from_secs(1)))
    }

    /// A job that panics fails alone, and one that is no longer awaited is not begun.
    pub(crate) async fn run<T: Send + 'static>(
        &self,
        asker: Asker,
        job: impl FnOnce(Effort) -> T + Send + 'static,
    ) -> Result<T, Refusal> {
        self.check_capacity()?;
        let (reply, answer) = oneshot::channel();
        let job = move |effort| {
            if !reply.is_closed() {
                let _ = reply.send(job(effort));
            }
        };
        self.0.queue.lock().push(asker, Box::new(job));
        self.0.changed.notify_one();
        answer.await.map_err(|_| failed())
    }

    /// How many have their turn before an asker, if it is waiting.
    pub(crate) fn ahead_of(&self, asker: Asker) -> Option<usize> {
        self.0.queue.lock().turns.iter().position(|&other| other == asker)
    }
}

impl Drop for Pool {
    fn drop(&mut self) {
        *self.0.queue.lock() = Queue { is_closed: true, ..Queue::default() };
        self.0.changed.notify_all();
    }
}

pub(crate) fn failed() -> Refusal {
    Code::Unavailable.because("the server failed at this").for_now(Duration::from_secs(10))
}

#[cfg(test)]
mod tests {
    use std::net::IpAddr;
    use std::sync::mpsc;

    use futures_util::FutureExt;
    use futures_util::future::join_all;

    use super::*;

    fn asker(number: u8) -> Asker {
        Asker::Address(IpAddr::from([10, 0, 0, number]).into())
    }

    /// Keeps the pool's one thread busy until the sender is dropped.
    fn block(pool: &Pool) -> mpsc::Sender<()> {
        let ((release, released), (start, started)) = (mpsc::channel(), mpsc::channel());
        let job = move |_| _ = (start.send(()), released.recv());
        pool.0.queue.lock().push(asker(0), Box::new(job));
        pool.0.changed.notify_one();
        started.recv().unwrap();
        release
    }

    #[tokio::test]
    async fn a_job_that_panics_leaves_the_pool_working() {
        let pool = Pool::new("test", 1, 0, &Counter::default()).unwrap();
        let failed = pool.run(asker(1), |_| panic!("a fault in one room's bot")).await;
        assert_eq!(failed.unwrap_err().code, Code::Unavailable);
        assert_eq!(pool.run(asker(1), |_| 7).await.unwrap(), 7);
    }

    #[tokio::test]
    async fn askers_take_turns_in_a_bounded_queue_and_a_crowd_gets_less_effort() {
        let pool = Pool::new("test", 1, 0, &Counter::default()).unwrap();
        let (release, (done, order)) = (block(&pool), mpsc::channel());
        let askers = std::iter::repeat_n(1, MOST_WAITING - 2).chain([2, 3]);
        let ask = |(number, done): (u8, mpsc::Sender<u8>)| {
            Box::pin(pool.run(asker(number), move |effort| done.send(number).map(|()| effort)))
        };
        let mut jobs: Vec<_> = askers.zip(std::iter::repeat(done)).map(ask).collect();
        assert!(jobs.iter_mut().all(|job| job.now_or_never().is_none()));
        assert_eq!([3, 4].map(|number| pool.ahead_of(asker(number))), [Some(2), None]);
        assert_eq!(pool.run(asker(4), |_| ()).await.unwrap_err().code, Code::RateLimited);

        drop(release);
        let efforts = join_all(jobs).await.into_iter().flatten().flatten();
        assert_eq!(efforts.filter(|&effort| effort == Effort::Full).count(), CROWD);
        assert_eq!(order.iter().take(4).collect::<Vec<_>>(), [1, 2, 3, 1]);
    }
}
