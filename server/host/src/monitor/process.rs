//! The operating system's figures for this process. The shell reads them, since the host does no
//! I/O.

use cpu_time::ProcessTime;

use super::prometheus::Page;

/// Adds the figures that this system has, under the names that dashboards know. `dropped` is
/// how many lines the process could not log.
pub(crate) fn add_process_metrics(metrics: &mut String, dropped: u64) {
    let mut page = Page(metrics);
    page.counter("chitter_log_lines_dropped_total", "Lines that the game could not log.", dropped);
    if let Ok(time) = ProcessTime::try_now() {
        let seconds = time.as_duration().as_secs_f64();
        page.counter("process_cpu_seconds_total", "Processor time used.", seconds);
    }
    if let Some(bytes) = chitter_supervisor::resident_bytes(std::process::id()) {
        page.gauge("process_resident_memory_bytes", "Memory in use.", bytes);
    }
}
