//! The `chautari` program. All of it is in the library.

/// A move makes a few dozen small allocations, some of them freed by another thread.
#[global_allocator]
static ALLOCATOR: mimalloc::MiMalloc = mimalloc::MiMalloc;

fn main() -> std::process::ExitCode {
    chautari::run(std::env::args_os())
}
