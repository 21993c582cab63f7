//! The sentences.

mod board;
mod records;
mod review;

/// The `$basis` by which a sentence states a fact or hedges it.
fn basis(is_proven: bool) -> &'static str {
    if is_proven { "proven" } else { "estimate" }
}
