//! The longest tests are small, unless `AZIGO_FULL` is set, as it is in CI.

pub fn sized<T>(small: T, full: T) -> T {
    if std::env::var_os("AZIGO_FULL").is_some() { full } else { small }
}
