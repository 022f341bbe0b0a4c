//! The one work queue of the solvers and the arena.

use std::num::NonZeroUsize;
use std::sync::Mutex;
use std::{iter, panic, thread};

/// Runs `work` on each job, and returns the results in the order of the jobs. The calling thread
/// is one of the `threads`. After a failure no further job is begun.
pub fn map_in_parallel<Job, T: Send, E: Send>(
    threads: NonZeroUsize,
    jobs: impl Iterator<Item = Job> + Send,
    work: impl Fn(Job) -> Result<T, E> + Sync,
) -> Result<Vec<T>, E> {
    let queue = Mutex::new(Some(jobs.enumerate()));
    let run = |(number, job)| {
        let result = work(job);
        if result.is_err()
            && let Ok(mut queue) = queue.lock()
        {
            *queue = None;
        }
        (number, result)
    };
    let worker = || Vec::from_iter(iter::from_fn(|| queue.lock().ok()?.as_mut()?.next()).map(&run));
    let mut results: Vec<(usize, _)> = thread::scope(|scope| {
        let others = Vec::from_iter((1..threads.get()).map(|_| scope.spawn(worker)));
        let joined =
            others.into_iter().map(|it| it.join().unwrap_or_else(|why| panic::resume_unwind(why)));
        iter::once(worker()).chain(joined).flatten().collect()
    });
    results.sort_by_key(|&(number, _)| number);
    results.into_iter().map(|(_, result)| result).collect()
}
