//! Engines that find solutions one by one.
//!
//! Listing is built in layers, each on the one before: `walker` backtracks in order, `lanes`
//! finishes the last rows in vectors, `engine` joins the two, `pool` shares the work among
//! threads, `stream` applies a [`Selection`] (with `skip` for a long way), and `list` holds the public calls.

mod engine;
mod lanes;
mod list;
pub(crate) mod plain;
mod pool;
mod selection;
mod skip;
mod stream;
mod walker;

pub use list::{Solutions, solutions};
pub use selection::Selection;
pub(crate) use stream::{Encode, Listing};

#[cfg(test)]
mod tests;
