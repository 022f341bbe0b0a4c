//! What processes have used, as Linux counts it.

use std::fs;
use std::ops::Sub;
use std::time::Duration;

use anyhow::{Context, Result};
use nix::time::clock_getcpuclockid;
use nix::unistd::Pid;

/// The unit of times in `/proc`.
const TICK: f64 = 0.01;

/// The total is exact, in seconds. The kernel only samples how it splits between the two modes.
#[derive(Clone, Copy, Default)]
pub(crate) struct Cpu {
    pub(crate) total: f64,
    user_ticks: f64,
    system_ticks: f64,
}

impl Cpu {
    pub(crate) fn of(processes: &[Pid]) -> Result<Cpu> {
        let mut cpu = Cpu::default();
        for &process in processes {
            cpu.total += Duration::from(clock_getcpuclockid(process)?.now()?).as_secs_f64();
            let stat = stat(process)?;
            cpu.user_ticks += stat[Stat::UserTicks as usize];
            cpu.system_ticks += stat[Stat::SystemTicks as usize];
        }
        Ok(cpu)
    }

    pub(crate) fn user(self) -> f64 {
        self.total * self.user_ticks / (self.user_ticks + self.system_ticks)
    }
}

impl Sub for Cpu {
    type Output = Cpu;

    fn sub(self, earlier: Cpu) -> Cpu {
        Cpu {
            total: self.total - earlier.total,
            user_ticks: self.user_ticks - earlier.user_ticks,
            system_ticks: self.system_ticks - earlier.system_ticks,
        }
    }
}

/// The CPU seconds of a process and its children, living or not.
pub(crate) fn family_cpu(parent: Pid) -> Result<f64> {
    let is_child = |&process: &Pid| {
        stat(process).is_ok_and(|it| it[Stat::Parent as usize] == f64::from(parent.as_raw()))
    };
    let processes = fs::read_dir("/proc")?
        .filter_map(|entry| Some(Pid::from_raw(entry.ok()?.file_name().to_str()?.parse().ok()?)));
    let living = processes.filter(is_child).chain([parent]).filter_map(|it| Cpu::of(&[it]).ok());
    let living: f64 = living.map(|cpu| cpu.total).sum();
    let own = stat(parent)?;
    let ended = own[Stat::ChildUserTicks as usize] + own[Stat::ChildSystemTicks as usize];
    Ok(living + ended * TICK)
}

/// Resident KiB, without mapped files such as the program itself.
pub(crate) fn memory(processes: &[Pid]) -> Result<f64> {
    kibibytes(processes, "RssAnon:")
}

/// The most KiB that were ever resident, the program's own included.
pub(crate) fn peak_memory(processes: &[Pid]) -> Result<f64> {
    kibibytes(processes, "VmHWM:")
}

fn kibibytes(processes: &[Pid], field: &str) -> Result<f64> {
    let of = |process| -> Result<f64> {
        let status = fs::read_to_string(format!("/proc/{process}/status"))?;
        let line = status.lines().find_map(|line| line.strip_prefix(field));
        Ok(line.context("the server has ended")?.trim_end_matches("kB").trim().parse()?)
    };
    processes.iter().map(of).sum()
}

/// Places in `/proc/PID/stat`, counted from after the program's name.
enum Stat {
    Parent = 1,
    UserTicks = 11,
    SystemTicks = 12,
    ChildUserTicks = 13,
    ChildSystemTicks = 14,
}

fn stat(process: Pid) -> Result<Vec<f64>> {
    let line = fs::read_to_string(format!("/proc/{process}/stat"))?;
    let (_, fields) = line.rsplit_once(')').context("a stat line has a name")?;
    Ok(fields.split_whitespace().map(|field| field.parse().unwrap_or(f64::NAN)).collect())
}
