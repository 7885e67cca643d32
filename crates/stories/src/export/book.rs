//! The town's book: a folder of linked pages that need no server.
//!
//! The pages are the templates in `book/`, which escape everything that they are given.

mod drawings;
mod pages;

use std::collections::BTreeSet;
use std::ops::ControlFlow;
use std::path::Path;
use std::{fs, io};

use kinstead_sim::{OutputPath, PersonId, Seq, StagingFolder, World};
use minijinja::Environment;
use serde_json::{Value, json};

use super::progress::Progress;
use super::replaceable::{check_pages_replaceable, files_in, is_numbered_page};
use crate::{FoundStories, Link, Prose, Sentence, Story, StoryContent};

macro_rules! files {
    ($($name:literal),*) => { [$(($name, include_str!(concat!("../../book/", $name)))),*] };
}

const TEMPLATES: [(&str, &str); 11] = files![
    "base.html",
    "parts.html",
    "index.html",
    "family.html",
    "person.html",
    "place.html",
    "paper.html",
    "list.html",
    "records.html",
    "portrait.html",
    "tree.html"
];
const ASSETS: [(&str, &str); 2] = files!["kinstead.css", "search.js"];
const FOLDERS: [&str; 5] = ["people", "portraits", "places", "paper", "records"];
const ENTRIES_PER_PAGE: u32 = 500;

struct Book<'a> {
    world: &'a World,
    story_content: &'a StoryContent,
    stories: FoundStories,
    /// The people who have a page: everyone who has lived in town, and their partners, parents and
    /// grandparents.
    people: BTreeSet<PersonId>,
    /// The entries that some page links to.
    cited: BTreeSet<Seq>,
    templates: Environment<'static>,
    folder: &'a Path,
}

/// Writes the book into `folder`, beginning at `index.html`. An earlier book there is replaced once
/// the new one is whole, and nothing else in the folder is touched.
pub fn export_book(
    world: &World,
    story_content: &StoryContent,
    folder: impl Into<OutputPath>,
) -> io::Result<()> {
    export_book_with(world, story_content, folder, &|_| ControlFlow::Continue(()))
}

/// Does what [`export_book`] does, and calls `progress` with a fraction that rises from 0 to 1.
///
/// If `progress` breaks, the export fails with [`io::ErrorKind::Interrupted`] and `folder` is left
/// as it was.
pub fn export_book_with(
    world: &World,
    story_content: &StoryContent,
    folder: impl Into<OutputPath>,
    progress: &dyn Fn(f32) -> ControlFlow<()>,
) -> io::Result<()> {
    let folder = folder.into();
    let is_new_folder = !folder.path().exists();
    let result = write_and_publish(world, story_content, &folder, Progress(progress));
    if is_new_folder && result.as_ref().is_err_and(|it| it.kind() == io::ErrorKind::Interrupted) {
        // This removes only an empty folder, so nothing that was put there meanwhile is lost.
        _ = fs::remove_dir(folder.path());
    }
    result
}

fn write_and_publish(
    world: &World,
    story_content: &StoryContent,
    folder: &OutputPath,
    progress: Progress,
) -> io::Result<()> {
    progress.report(0.0)?;
    let draft = StagingFolder::within(folder)?;
    // The other names are known only once the book is written, but this is the likeliest clash.
    check_pages_replaceable(folder, &["index.html".into()])?;
    let new = draft.path();
    FOLDERS.iter().try_for_each(|name| fs::create_dir(new.join(name)))?;
    ASSETS.iter().try_for_each(|(name, text)| fs::write(new.join(name), text))?;
    Book::new(world, story_content, &new)?.write(progress)?;

    let names = [files_in(&new, &[""])?, files_in(&new, &FOLDERS)?].concat();
    check_pages_replaceable(folder, &names)?;
    let mut stale = files_in(folder.path(), &FOLDERS)?;
    stale.retain(|name| !new.join(name).exists() && is_numbered_page(&folder.path().join(name)));
    // Publishing cannot be stopped halfway, so this is the last chance to cancel.
    progress.report(1.0)?;
    draft.publish(&names, &stale)
}

impl<'a> Book<'a> {
    fn new(
        world: &'a World,
        story_content: &'a StoryContent,
        folder: &'a Path,
    ) -> io::Result<Self> {
        let mut templates = Environment::new();
        for (name, source) in TEMPLATES {
            templates.add_template(name, source).map_err(io::Error::other)?;
        }
        templates.add_global("town", world.name());
        let all = world.people();
        let townspeople = all.persons().ids().filter(|it| world.households().stay(*it).is_some());
        let with_kin = |id: PersonId| {
            let grandparents = all[id].parents().flat_map(|parent| all[parent].parents());
            [id].into_iter().chain(all.partners(id)).chain(all[id].parents()).chain(grandparents)
        };
        let people = townspeople.flat_map(with_kin).collect();
        let stories = FoundStories::find(world, story_content);
        Ok(Self {
            world,
            story_content,
            stories,
            people,
            cited: BTreeSet::new(),
            templates,
            folder,
        })
    }

    fn write_page(&self, path: &str, template: &str, mut contents: Value) -> io::Result<()> {
        contents["root"] = if path.contains('/') { "../" } else { "" }.into();
        let page = self.templates.get_template(template).and_then(|it| it.render(contents));
        fs::write(self.folder.join(path), page.map_err(io::Error::other)?)
    }

    /// Returns a link's path from the book's root, or `None` if it has no page.
    fn path_of(&self, link: Link) -> Option<String> {
        Some(match link {
            Link::Person(person) => format!("people/{}.html", self.people.get(&person)?.0),
            Link::Business(business) => {
                return self.path_of(Link::Building(self.world.businesses()[business].building));
            }
            Link::Building(building) => format!("places/{}.html", building.0),
            Link::District(_) | Link::Incident(_) => return None,
        })
    }

    fn cite(&mut self, seq: Seq) -> String {
        self.cited.insert(seq);
        format!("records/{}.html#e{}", seq.0 / ENTRIES_PER_PAGE, seq.0)
    }

    fn prose(&self, prose: &Prose) -> Value {
        prose
            .0
            .iter()
            .map(|it| json!({ "text": it.text, "to": it.link.and_then(|link| self.path_of(link)) }))
            .collect()
    }

    fn sentences(&mut self, sentences: &[Sentence]) -> Value {
        let sentence = |it: &Sentence| {
            let cites: Vec<String> = it.cited_entries.iter().map(|seq| self.cite(*seq)).collect();
            json!({ "prose": self.prose(&it.prose), "cites": cites })
        };
        sentences.iter().map(sentence).collect()
    }

    fn article(&mut self, title: &Prose, sentences: &[Sentence]) -> Value {
        json!({ "title": self.prose(title), "sentences": self.sentences(sentences) })
    }

    /// Renders each story as an article that also says what kind of story it is.
    fn stories(&mut self, stories: &[Story]) -> Value {
        let story = |it: &Story| {
            let mut article = self.article(&it.title, &it.sentences);
            article["kind"] = it.kind.as_str().into();
            article
        };
        stories.iter().map(story).collect()
    }

    fn paragraphs(&mut self, paragraphs: &[Vec<Sentence>]) -> Value {
        paragraphs.iter().map(|it| self.sentences(it)).collect()
    }
}
