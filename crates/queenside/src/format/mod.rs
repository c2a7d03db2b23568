//! Solutions as text.
//!
//! [`Board::write_list`](crate::Board::write_list) writes many and [`write_solution`] writes one,
//! both in a [`Style`]. The output of the two classic programs is in [`classic`].

pub mod classic;
mod encoder;
mod layout;
mod style;
mod write;

pub use style::{Base, Format, Style};
pub use write::write_solution;
