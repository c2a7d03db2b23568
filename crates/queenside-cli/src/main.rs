//! The `queens` binary.

use std::process::ExitCode;

fn main() -> ExitCode {
    queenside_cli::run(std::env::args_os()).into()
}
