//! Sea Battle.
