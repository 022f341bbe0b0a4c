//! The positions that lead to the one being searched, in the round and then in the search.

const BUCKETS: usize = 1 << 12;

pub(super) struct Line {
    hashes: Vec<u64>,
    /// How many of the hashes fall in each bucket. It spares most positions a walk along the line.
    buckets: [u16; BUCKETS],
}

impl Line {
    pub(super) fn new(hashes: impl Iterator<Item = u64>) -> Line {
        let mut line = Line { hashes: Vec::new(), buckets: [0; BUCKETS] };
        hashes.for_each(|hash| line.push(hash));
        line
    }

    pub(super) fn push(&mut self, hash: u64) {
        self.hashes.push(hash);
        self.buckets[bucket(hash)] += 1;
    }

    pub(super) fn pop(&mut self) {
        if let Some(hash) = self.hashes.pop() {
            self.buckets[bucket(hash)] -= 1;
        }
    }

    pub(super) fn times_seen(&self, hash: u64) -> usize {
        match self.buckets[bucket(hash)] {
            0 => 0,
            _ => self.hashes.iter().filter(|&&earlier| earlier == hash).count(),
        }
    }
}

fn bucket(hash: u64) -> usize {
    (hash >> (u64::BITS - BUCKETS.ilog2())) as usize
}
