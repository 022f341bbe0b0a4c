//! The web client of Chautari, built and embedded.
