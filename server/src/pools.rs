//! Threads for thinking, apart from those that serve sockets and below them in priority.

use std::num::NonZeroUsize;
use std::time::Duration;

use tokio::runtime::{Builder, Runtime};

use crate::os;
use crate::protocol::{Code, Refusal};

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

/// Only the runtime's blocking threads are used, which start when needed and end when idle.
pub(crate) struct Pool(Option<Runtime>);

impl Pool {
    fn new(name: &str, threads: usize, niceness: i32) -> std::io::Result<Pool> {
        let mut builder = Builder::new_current_thread();
        builder.thread_name(name).max_blocking_threads(threads.max(1));
        Ok(Pool(Some(
            builder.on_thread_start(move || os::lower_thread_priority(niceness)).build()?,
        )))
    }

    /// A job that panics fails alone.
    pub(crate) async fn run<T: Send + 'static>(
        &self,
        job: impl FnOnce() -> T + Send + 'static,
    ) -> Result<T, Refusal> {
        let runtime = self.0.as_ref().expect("it is taken only when the pool is dropped");
        let failed = |_| {
            Code::Unavailable.because("the server failed at this").for_now(Duration::from_secs(10))
        };
        runtime.spawn_blocking(job).await.map_err(failed)
    }
}

impl Drop for Pool {
    fn drop(&mut self) {
        // A plain drop would wait for the jobs, which is not allowed inside another runtime.
        if let Some(runtime) = self.0.take() {
            runtime.shutdown_background();
        }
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
