//! Another process's CPU time, to the nanosecond.
#![allow(unsafe_code, reason = "rustix reads only its own process's clock")]

use std::{fs, time::Duration};

use rustix::time::Timespec;

use crate::support::Process;

unsafe extern "C" {
    safe fn clock_getcpuclockid(process: u32, clock: &mut i32) -> i32;
    safe fn clock_gettime(clock: i32, time: &mut Timespec) -> i32;
}

/// In milliseconds.
pub fn used(bot: &Process) -> f64 {
    let (mut clock, mut time) = (0, Timespec::default());
    assert_eq!(clock_getcpuclockid(bot.id(), &mut clock), 0);
    assert_eq!(clock_gettime(clock, &mut time), 0);
    time.tv_sec as f64 * 1e3 + time.tv_nsec as f64 / 1e6
}

/// The part of that which went on threads that have ended, as each search's and each GIF's does.
pub fn used_by_ended_threads(bot: &Process) -> f64 {
    let all = used(bot);
    let of_thread = |thread: fs::DirEntry| {
        let figures = fs::read_to_string(thread.path().join("schedstat")).ok()?;
        figures.split(' ').next()?.parse::<f64>().ok()
    };
    let threads = fs::read_dir(format!("/proc/{}/task", bot.id())).unwrap();
    all - threads.flatten().filter_map(of_thread).sum::<f64>() / 1e6
}

/// Waits until the bot has stopped working.
pub async fn at_rest(bot: &Process) {
    loop {
        let before = used(bot);
        tokio::time::sleep(Duration::from_millis(80)).await;
        if used(bot) - before < 0.1 {
            return;
        }
    }
}
