//! Boards and solutions as text.
//!
//! [`Board::write_list`](crate::Board::write_list) writes many and [`write_solution`] writes one,
//! both in a [`Style`]. The output of the two classic programs is in [`classic`].
//!
//! [`read_board`] reads a board with conditions, and [`SolutionFile`] reads and checks solutions.

pub mod classic;
mod dimacs;
mod layout;
mod notation;
mod read;
mod style;
mod write;

pub use dimacs::write_dimacs;
pub(crate) use layout::{Layout, Row};
pub use notation::{Base, InputFormat};
pub(crate) use read::{Claim, ClaimKind, Notes, Reading};
pub use read::{
    Encoding, Placement, ReadOptions, SolutionFile, narrow, read_board, read_square,
    read_variant_board,
};
pub use style::{Format, Style};
pub use write::write_solution;
pub(crate) use write::{BUFFER, ListWriter};

pub use crate::error::Fault;
pub use crate::verify::{Findings, Report, SharedFault, Total};
