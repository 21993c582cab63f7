//! Two hints to the machine. A proof spends most of its time waiting for memory, and neither
//! hint can change a result.
#![allow(unsafe_code, reason = "docs/performance.md measures what each hint saves")]

/// A large array of default values, on huge pages where Linux offers them.
pub fn large<T: Default>(length: usize) -> Box<[T]> {
    let mut items = Vec::with_capacity(length);
    #[cfg(target_os = "linux")]
    {
        const HUGE_PAGE: usize = 2 << 20;
        let start: *mut u8 = items.spare_capacity_mut().as_mut_ptr().cast();
        let skipped = start.align_offset(HUGE_PAGE);
        if let Some(bytes) = (length * size_of::<T>()).checked_sub(skipped) {
            // SAFETY: the range starts on a page and lies within the allocation, and this advice
            // leaves its contents alone.
            unsafe {
                libc::madvise(start.wrapping_add(skipped).cast(), bytes, libc::MADV_HUGEPAGE)
            };
        }
    }
    items.resize_with(length, T::default);
    items.into()
}

/// Starts fetching something that will be read soon.
#[inline(always)]
#[cfg_attr(not(target_arch = "x86_64"), allow(unused_variables))]
pub fn prefetch<T>(item: &T) {
    #[cfg(target_arch = "x86_64")]
    // SAFETY: every x86-64 processor has this instruction, and it reads and writes nothing.
    unsafe {
        std::arch::x86_64::_mm_prefetch::<{ std::arch::x86_64::_MM_HINT_T0 }>(
            std::ptr::from_ref(item).cast(),
        );
    }
}
