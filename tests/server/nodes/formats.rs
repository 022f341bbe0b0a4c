//! What each release stored, on PostgreSQL.

use super::node;
use crate::formats::{EVERY_FORMAT, FORMAT_1};
use crate::harness::postgres::Postgres;
use crate::harness::*;

#[test]
fn a_copy_takes_all_of_each_format_and_leaves_the_file_as_it_was() {
    for fixture in EVERY_FORMAT {
        let (postgres, folder) = (Postgres::start(), fixture.copy());
        let before = std::fs::read(folder.database()).unwrap();
        output_of(&mut folder.chautari(&["copy", "chautari.db", &postgres.url()]));
        assert!(std::fs::read(folder.database()).unwrap() == before);
        fixture.assert_served_by(&fixture.serve(&Folder::new(), &["--database", &postgres.url()]));
    }
}

#[test]
fn the_tables_of_format_1_are_migrated_with_their_rooms() {
    let (postgres, folder) = (Postgres::start(), FORMAT_1.copy());
    output_of(&mut folder.chautari(&["copy", "chautari.db", &postgres.url()]));
    postgres.sql(concat!(
        "ALTER SCHEMA public RENAME TO copied; CREATE SCHEMA public;",
        include_str!("../../../server/src/store/postgres/migrations/1.sql"),
        "INSERT INTO rooms SELECT id, seq, due_at, waiting, touched_at FROM copied.rooms;
         INSERT INTO entries TABLE copied.entries;
         UPDATE meta SET play_time = (SELECT play_time FROM copied.meta);
         DROP SCHEMA copied CASCADE",
    ));
    assert_eq!(postgres.sql("SELECT format FROM meta"), "1");
    FORMAT_1.assert_served_by(&node(&postgres.url(), &[]));
}
