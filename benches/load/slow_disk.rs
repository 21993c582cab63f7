//! A library for `LD_PRELOAD` that makes every sync take ten milliseconds more.
#![allow(unsafe_code, reason = "it stands in for two of libc's functions")]

unsafe extern "C" {
    safe fn fdatasync(file: i32) -> i32;
}

/// The bundled SQLite syncs with this.
#[unsafe(no_mangle)]
pub extern "C" fn fsync(file: i32) -> i32 {
    std::thread::sleep(std::time::Duration::from_millis(10));
    fdatasync(file)
}
