//! Threads for thinking, apart from those that serve sockets and below them in priority.

use std::num::NonZeroUsize;
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::{Arc, mpsc};
use std::time::Duration;

use parking_lot::Mutex;
use tokio::sync::oneshot;

use crate::system::os;
use chautari_play::protocol::{Code, Refusal};

/// Separate queues, so that an easy bot never waits behind experts, nor any bot behind reviews.
pub(crate) struct Pools {
    pub(crate) quick_bots: Pool,
    pub(crate) deep_bots: Pool,
    pub(crate) coach: Pool,
}

pub(crate) fn cores() -> NonZeroUsize {
    std::thread::available_parallelism().unwrap_or(NonZeroUsize::MIN)
}

impl Pools {
    pub(crate) fn new() -> std::io::Result<Pools> {
        let cores = cores().get();
        Ok(Pools {
            quick_bots: Pool::new("quick-bots", cores / 4, 1)?,
            deep_bots: Pool::new("deep-bots", cores - 1, 6)?,
            coach: Pool::new("coach", cores / 2, 3)?,
        })
    }
}

type Job = Box<dyn FnOnce() + Send>;

/// Its threads end when it is dropped.
pub(crate) struct Pool(mpsc::Sender<Job>);

impl Pool {
    fn new(name: &str, threads: usize, niceness: i32) -> std::io::Result<Pool> {
        let (jobs, queue) = mpsc::channel::<Job>();
        let queue = Arc::new(Mutex::new(queue));
        for queue in std::iter::repeat_n(queue, threads.max(1)) {
            std::thread::Builder::new().name(name.into()).spawn(move || {
                os::lower_thread_priority(niceness);
                for job in std::iter::from_fn(|| queue.lock().recv().ok()) {
                    let _ = catch_unwind(AssertUnwindSafe(job));
                }
            })?;
        }
        Ok(Pool(jobs))
    }

    /// A job that panics fails alone.
    pub(crate) async fn run<T: Send + 'static>(
        &self,
        job: impl FnOnce() -> T + Send + 'static,
    ) -> Result<T, Refusal> {
        let (reply, answer) = oneshot::channel();
        let _ = self.0.send(Box::new(|| drop(reply.send(job()))));
        answer.await.map_err(|_| {
            Code::Unavailable.because("the server failed at this").for_now(Duration::from_secs(10))
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[tokio::test]
    async fn a_job_that_panics_leaves_the_pool_working() {
        let pool = Pool::new("test", 1, 0).unwrap();
        let failed = pool.run(|| panic!("a fault in one room's bot")).await;
        assert_eq!(failed.unwrap_err().code, Code::Unavailable);
        assert_eq!(pool.run(|| 7).await.unwrap(), 7);
    }
}
