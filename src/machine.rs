//! What this process has to work with, which a container or a service's caps may make less than the
//! machine has.

use sysinfo::{ProcessRefreshKind, ProcessesToUpdate, System};

pub fn cores() -> usize {
    std::thread::available_parallelism().map_or(1, std::num::NonZero::get)
}

/// `usize::MAX` where the system does not say.
pub fn memory_mib() -> usize {
    let read = || {
        let (mut system, id) = (System::new().ok()?, sysinfo::get_current_pid().ok()?);
        system.refresh_memory();
        let (this, nothing) = (ProcessesToUpdate::Some(&[id]), ProcessRefreshKind::nothing());
        system.refresh_processes_specifics(this, false, nothing);
        let cap = system.process(id).and_then(|process| process.cgroup_limits());
        usize::try_from(cap.map_or(system.total_memory(), |cap| cap.total_memory) >> 20).ok()
    };
    read().unwrap_or(usize::MAX)
}

/// In bytes: so many MiB, or half of the memory if that is less.
pub fn memory_up_to(mib: usize) -> usize {
    mib.min(memory_mib() / 2) << 20
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_default_never_takes_more_than_half_of_the_memory() {
        assert!((64..1 << 30).contains(&memory_mib()));
        assert_eq!([16, 1 << 30].map(memory_up_to), [16 << 20, (memory_mib() / 2) << 20]);
    }
}
