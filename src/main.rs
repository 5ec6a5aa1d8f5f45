//! The `bachet` program.

use std::process::ExitCode;

use bachet::cli::{Status, run};

fn main() -> ExitCode {
    ExitCode::from(match run(std::env::args_os().collect()) {
        Status::Done => 0,
        Status::FoundFault => 1,
        Status::BadInput => 2,
        Status::PastLimit => 3,
    })
}
