//! The commands for someone who edits the content.

use anyhow::{Context, Result, bail};
use kinstead_sim::{Content, Data, OutputPath};
use kinstead_stories::{StoryContent, counted};

use crate::print_to_stderr;

pub(crate) fn export(data: &Data, folder: OutputPath) -> Result<String> {
    let name = folder.path().display().to_string();
    data.export(folder).with_context(|| format!("cannot write to {name}"))?;
    Ok(format!("Wrote the content to {name}.\n"))
}

pub(crate) fn warn_of_unread_files(data: &Data) {
    for file in data.unread_files().iter().filter(|file| !file.is_hidden) {
        print_to_stderr(format_args!("warning: {file}"));
    }
}

/// Loading the content was the check, so this only summarises what was found.
pub(crate) fn check(data: &Data, story_content: &StoryContent) -> Result<String> {
    let Some(name) = data.mod_name() else { return Ok(summary(data.content(), story_content)) };
    let unread = String::from_iter(data.unread_files().iter().map(|file| format!("\n{file}")));
    if data.mod_file_count() == 0 {
        bail!("{name} has no YAML file to check{unread}");
    }
    let files = counted(data.mod_file_count(), "file", "files");
    let changes = match data.mod_changes() {
        [] => " changes nothing.".into(),
        changes => format!(":{}", String::from_iter(changes.iter().map(|it| format!("\n  {it}")))),
    };
    Ok(format!(
        "Read {files}. The mod {name}{changes}{unread}\n{}",
        summary(data.content(), story_content)
    ))
}

fn summary(content: &Content, story_content: &StoryContent) -> String {
    let careers = &content.careers;
    format!(
        "The content is sound: {} events, {} states, {} skills ({} basic), {} courses, {} jobs with {} \
         ranks, {} goods, {} kinds of business, {} threats, {} remedies, {} scenarios and {} patterns of story.\n\
         A school-leaver can reach every entry rank, no ladder stalls, every skill is used by some \
         rank, and everything that is bought can be made.\n",
        content.events.events().len(),
        content.events.states.len(),
        careers.skills.len(),
        careers.skills.iter().filter(|(_, skill)| skill.is_basic()).count(),
        careers.courses.len(),
        careers.jobs.len(),
        careers.ranks.len(),
        content.businesses.goods.len(),
        content.businesses.blueprints.len(),
        content.civic.threats.len(),
        content.civic.remedies.len(),
        content.civic.scenarios.len(),
        story_content.patterns().len(),
    )
}
