//! The longest tests are small, unless `AZIGO_FULL` is set, as it is in CI.

use azigo::engine::Preset;

pub fn sized<T>(small: T, full: T) -> T {
    if std::env::var_os("AZIGO_FULL").is_some() { full } else { small }
}

/// Every preset or a sample, for a test that spends a timed search on each.
pub fn presets() -> impl Iterator<Item = &'static Preset> {
    Preset::ALL.iter().step_by(sized(5, 1))
}
