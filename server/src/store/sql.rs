//! Statements that both stores understand, so that they are written once.
//!
//! Parameters are `$1`, `$2` and so on, and every integer is an `i64`.

use rusqlite::types::FromSql;
use tokio_postgres::types::FromSqlOwned;

pub(crate) trait Param:
    rusqlite::ToSql + tokio_postgres::types::ToSql + Send + Sync
{
}

impl<T: rusqlite::ToSql + tokio_postgres::types::ToSql + Send + Sync> Param for T {}

pub(crate) type Params = Vec<Box<dyn Param>>;

pub(crate) type Statement = (&'static str, Params);

macro_rules! params {
    ($($value:expr),* $(,)?) => {
        vec![$(Box::new($value) as Box<dyn $crate::store::sql::Param>),*]
    };
}
pub(crate) use params;

/// A tuple of columns.
pub(crate) trait Row: Sized + Send + 'static {
    fn from_sqlite(row: &rusqlite::Row) -> rusqlite::Result<Self>;
    fn from_postgres(row: &tokio_postgres::Row) -> Result<Self, tokio_postgres::Error>;
}

macro_rules! rows {
    ($(($($index:tt $column:ident),*))+) => {$(
        impl<$($column: FromSql + FromSqlOwned + Send + 'static),*> Row for ($($column,)*) {
            fn from_sqlite(_row: &rusqlite::Row) -> rusqlite::Result<Self> {
                Ok(($(_row.get($index)?,)*))
            }

            fn from_postgres(_row: &tokio_postgres::Row) -> Result<Self, tokio_postgres::Error> {
                Ok(($(_row.try_get($index)?,)*))
            }
        }
    )+};
}

rows!(() (0 A) (0 A, 1 B) (0 A, 1 B, 2 C) (0 A, 1 B, 2 C, 3 D) (0 A, 1 B, 2 C, 3 D, 4 E));
