//! The output of two classic N-Queens programs, byte for byte.
//!
//! The *columns* program asks for n, lists the solutions and gives their number, in Chinese. The
//! *matrix* program shows each solution as zeros and ones under a numbered heading.

pub use super::notation::PROMPT;
pub use crate::print::classic::{write_columns, write_matrices, write_matrix};
