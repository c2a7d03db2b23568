//! Runs a search and writes what it finds, in the layouts of [`format`](crate::format).

pub(crate) mod classic;
mod encoder;
mod list;
