use super::*;
pub(super) fn run(_c: Context) -> Result<Status, Failure> {
    Ok(Status::Done)
}
