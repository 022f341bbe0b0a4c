//! Timing in CPU time, which a busy machine disturbs less than the clock on the wall.

use std::hint::black_box;
use std::time::Duration;

use cpu_time::ThreadTime;

pub(crate) fn time<T>(name: &str, work: impl FnMut() -> T) {
    println!("  {name:20} {:>10.1?}", mean_time(work));
}

/// Reading the time costs as much as the smallest jobs, so it is read after ever larger batches.
pub(crate) fn mean_time<T>(mut work: impl FnMut() -> T) -> Duration {
    let (started, mut runs) = (ThreadTime::now(), 0);
    while runs == 0 || started.elapsed() < Duration::from_millis(300) {
        let batch = runs.max(1);
        (0..batch).for_each(|_| drop(black_box(work())));
        runs += batch;
    }
    started.elapsed() / runs
}
