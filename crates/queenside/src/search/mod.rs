//! Engines that find solutions one by one.

pub(crate) mod plain;
