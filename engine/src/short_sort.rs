//! A sort for the short lists of a game.

use std::cmp::Ordering;

/// The standard sorts add some kilobytes to the browser's engine at each place where they are
/// used, and gain nothing on a few dozen items. These are stable.
pub(crate) trait ShortSort<T> {
    fn short_sort_by(&mut self, compare: impl FnMut(&T, &T) -> Ordering);

    fn short_sort_by_key<K: Ord>(&mut self, mut key: impl FnMut(&T) -> K) {
        self.short_sort_by(|a, b| key(a).cmp(&key(b)));
    }

    fn short_sort(&mut self)
    where
        T: Ord,
    {
        self.short_sort_by(T::cmp);
    }
}

impl<T> ShortSort<T> for [T] {
    fn short_sort_by(&mut self, mut compare: impl FnMut(&T, &T) -> Ordering) {
        for mut at in 1..self.len() {
            while at > 0 && compare(&self[at - 1], &self[at]).is_gt() {
                self.swap(at - 1, at);
                at -= 1;
            }
        }
    }
}
