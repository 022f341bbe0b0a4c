//! Figures for Prometheus.

use chautari_play::protocol::Code;
use prometheus_client::metrics::counter::Counter;
use prometheus_client::metrics::family::Family;
use prometheus_client::metrics::gauge::Gauge;
use prometheus_client::metrics::histogram::{Histogram, exponential_buckets};
use prometheus_client::registry::Registry;

pub(crate) struct Metrics {
    registry: Registry,
    rooms: Gauge,
    sockets: Gauge,
    pub(crate) rooms_made: Counter,
    pub(crate) moves: Counter,
    pub(crate) searches: Counter,
    pub(crate) commit_seconds: Histogram,
    refusals: Family<[(&'static str, String); 1], Counter>,
}

impl Metrics {
    pub(crate) fn new() -> Metrics {
        let mut metrics = Metrics {
            registry: Registry::with_prefix("chautari"),
            rooms: Gauge::default(),
            sockets: Gauge::default(),
            rooms_made: Counter::default(),
            moves: Counter::default(),
            searches: Counter::default(),
            commit_seconds: Histogram::new(exponential_buckets(0.000_25, 2.0, 14)),
            refusals: Family::default(),
        };
        let registry = &mut metrics.registry;
        registry.register("rooms", "Rooms in memory", metrics.rooms.clone());
        registry.register("sockets", "Open WebSockets", metrics.sockets.clone());
        registry.register("rooms_made", "Rooms made, rematches aside", metrics.rooms_made.clone());
        registry.register("moves", "Moves and takebacks stored", metrics.moves.clone());
        registry.register(
            "searches",
            "Experts' moves, analyses and reviews",
            metrics.searches.clone(),
        );
        registry.register(
            "commit_seconds",
            "Time until a change is durable",
            metrics.commit_seconds.clone(),
        );
        registry.register("refusals", "Requests and commands refused", metrics.refusals.clone());
        metrics
    }

    pub(crate) fn count_refusal(&self, code: Code) {
        let word = serde_json::to_value(code).ok().and_then(|word| word.as_str().map(String::from));
        self.refusals.get_or_create(&[("code", word.unwrap_or_default())]).inc();
    }

    pub(crate) fn render(&self, rooms: usize, sockets: usize) -> String {
        self.rooms.set(rooms as i64);
        self.sockets.set(sockets as i64);
        let mut text = String::new();
        prometheus_client::encoding::text::encode(&mut text, &self.registry)
            .expect("a string takes any text");
        text
    }
}
