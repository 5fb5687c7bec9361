//! What a search may still claim, once it has gone without the scripts that could not be stopped.

use chitter_explore::{FindingKind, Report, Verdict};
use chitter_text::list;

use super::Job;

/// Takes back whatever says that a quest cannot be finished, if that may be only for want of the
/// scripts that were left out.
pub(super) fn withdraw(job: &Job, mut report: Report) -> Report {
    if job.left_out.is_empty() {
        return report;
    }
    let proof = chitter_proof::prove(&job.world, &job.files);
    for (id, quest) in &mut report.quests {
        if let Some(it) = proof.impossible.get(id) {
            (quest.verdict, quest.why) = (Verdict::Impossible, Some(it.why.clone()));
            (quest.file, quest.line) = (Some(it.file.clone()), Some(it.line));
        } else if quest.verdict == Verdict::Impossible {
            let why = format!("it needs {}, which was left out", list(&job.left_out, "or"));
            (quest.verdict, quest.why) = (Verdict::NotFound, Some(why));
            (quest.file, quest.line) = (None, None);
        }
    }
    report.findings.retain(|finding| finding.kind != FindingKind::DeadEnd);
    report
}
