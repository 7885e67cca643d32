//! The commands for someone who edits the content.

use std::path::Path;

use anyhow::{Context, Result};
use kinstead_sim::{Content, Data};
use kinstead_stories::Lore;

pub(crate) fn export(data: &Data, folder: &Path) -> Result<String> {
    data.export(folder).with_context(|| format!("cannot write to {}", folder.display()))?;
    Ok(format!("Wrote the content to {}.\n", folder.display()))
}

/// Loading it was the check, so this only says what was found.
pub(crate) fn check(content: &Content, lore: &Lore) -> String {
    let careers = &content.careers;
    format!(
        "The content is sound: {} events, {} states, {} skills ({} basic), {} courses, {} jobs with {} \
         ranks, {} goods, {} kinds of business, {} threats, {} remedies, {} scenarios and {} patterns of story.\n\
         A school-leaver can reach every entry rank, no ladder stalls, every skill is used by some \
         rank, and everything that is bought can be made.\n",
        content.catalogue.events().len(),
        content.catalogue.states.len(),
        careers.skills.len(),
        careers.skills.iter().filter(|(_, skill)| skill.is_basic()).count(),
        careers.courses.len(),
        careers.jobs.len(),
        careers.ranks.len(),
        content.trades.goods.len(),
        content.trades.all.len(),
        content.civic.threats.len(),
        content.civic.remedies.len(),
        content.civic.scenarios.len(),
        lore.patterns().len(),
    )
}
