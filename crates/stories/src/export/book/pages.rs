//! What goes on each page of the book.

use std::ops::Range;
use std::{fs, io};

use kinstead_sim::{BuildingId, PersonId, Seq, plain_name};
use serde_json::{Value, json};

use super::{Book, ENTRIES_PER_PAGE};
use crate::causes::{known_causes, origin};
use crate::export::progress::Progress;
use crate::templates::cited_sentence;
use crate::{
    BuildingHistory, Chronicle, Link, Newspaper, Prose, Story, biography, capitalised,
    describe_occupation, entry_text, epitaph, graves, lifespan, temperament,
};

// Each stage's share of the progress bar. Finding the stories comes before the first.
const PEOPLE_SHARE: Range<f32> = 0.05..0.7;
const PLACES_SHARE: Range<f32> = 0.7..0.8;
const PAPERS_SHARE: Range<f32> = 0.8..0.85;
const RECORDS_SHARE: Range<f32> = 0.85..0.98;

impl Book<'_> {
    pub(super) fn write(mut self, progress: Progress) -> io::Result<()> {
        let chronicle = Chronicle::of(self.world);
        self.write_front_page(chronicle.as_ref())?;
        chronicle.iter().try_for_each(|it| self.write_family(it))?;
        for (done, person) in self.people.clone().into_iter().enumerate() {
            progress.report_stage(PEOPLE_SHARE, done, self.people.len())?;
            self.write_person(person)?;
        }
        let histories = BuildingHistory::of_all(self.world);
        for (done, (building, history)) in histories.iter().enumerate() {
            progress.report_stage(PLACES_SHARE, done, histories.len())?;
            self.write_place(*building, history)?;
        }
        let years = Vec::from_iter(Newspaper::years(self.world));
        for (done, year) in years.iter().enumerate() {
            progress.report_stage(PAPERS_SHARE, done, years.len())?;
            self.write_paper(*year)?;
        }
        self.write_lists()?;
        self.write_records(progress)
    }

    fn write_front_page(&mut self, chronicle: Option<&Chronicle>) -> io::Result<()> {
        let world = self.world;
        let is_ours = |people: &[PersonId], _| world.households().stay(people[0]).is_some();
        let best: Vec<Story> = self.stories.best((world, self.story_content), 1, is_ours).collect();
        let contents = json!({
            "date": world.now().date().to_string(),
            "residents": world.households().resident_count(),
            "lives": self.people.len(),
            "family": chronicle.map(|it| &it.title),
            "years": Vec::from_iter(Newspaper::years(world)),
            "stories": self.stories(&best),
        });
        self.write_page("index.html", "index.html", contents)
    }

    fn write_family(&mut self, chronicle: &Chronicle) -> io::Result<()> {
        let world = self.world;
        let dated = chronicle.entries.iter().filter(|it| it.is_great).map(|it| {
            let date = world.log()[it.seq].minute.date().to_string();
            json!({ "date": date, "sentences": self.sentences(&[it.text.clone().citing([it.seq])]) })
        });
        let entries = Value::from_iter(dated);
        let person = |it: &PersonId| {
            let name =
                Prose::default().person(world, *it).text(format!(", {}", lifespan(world, *it)));
            json!({ "id": it, "name": self.prose(&name) })
        };
        let challenges = chronicle
            .challenges
            .iter()
            .map(|it| json!({ "title": it.title, "briefing": it.briefing, "state": it.state }));
        let contents = json!({
            "title": chronicle.title,
            "people": Value::from_iter(chronicle.people.iter().map(person)),
            "heirlooms": Value::from_iter(chronicle.heirlooms.iter().map(|it| self.prose(it))),
            "challenges": Value::from_iter(challenges),
            "entries": entries,
        });
        self.write_page("family.html", "family.html", contents)
    }

    fn write_person(&mut self, id: PersonId) -> io::Result<()> {
        let world = self.world;
        let own: Vec<Story> = self
            .stories
            .best((world, self.story_content), 1, |people, _| people[0] == id)
            .collect();
        let chapters = biography(world, self.story_content, id).into_iter().map(|chapter| {
            json!({ "title": chapter.title, "paragraphs": self.paragraphs(&chapter.paragraphs) })
        });
        let chapters = Value::from_iter(chapters);
        let about: Vec<_> = [lifespan(world, id)]
            .into_iter()
            .chain(temperament(world, id).into_iter().map(Into::into))
            .collect();
        let contents = json!({
            "title": world.people()[id].name.to_string(),
            "id": id,
            "about": capitalised(&about.join(", ")),
            "standing": self.prose(&describe_occupation(world, id)),
            "stories": self.stories(&own),
            "chapters": chapters,
            "tree": self.tree(id),
        });
        self.write_page(&format!("portraits/{}.svg", id.0), "portrait.html", self.portrait(id))?;
        self.write_page(&format!("people/{}.html", id.0), "person.html", contents)
    }

    fn write_place(&mut self, building: BuildingId, history: &BuildingHistory) -> io::Result<()> {
        let world = self.world;
        let dated = history.entries.iter().map(|seq| {
            let date = world.log()[*seq].minute.date().to_string();
            json!({ "date": date, "sentences": self.sentences(&[cited_sentence(world, *seq)]) })
        });
        let entries = Value::from_iter(dated);
        let summary = self.prose(&history.summary(world, building));
        let contents =
            json!({ "title": world.address(building), "summary": summary, "entries": entries });
        self.write_page(&format!("places/{}.html", building.0), "place.html", contents)
    }

    fn write_paper(&mut self, year: i32) -> io::Result<()> {
        let paper = Newspaper::of(self.world, self.story_content, &self.stories, year);
        let years = Newspaper::years(self.world);
        let neighbours = [year - 1, year + 1].map(|it| years.contains(&it).then_some(it));
        let articles = paper.headlines.iter().map(|it| self.article(&it.headline, &it.sentences));
        let headlines = Value::from_iter(articles);
        let contents = json!({
            "title": format!("{}, {year}", paper.name),
            "neighbours": neighbours,
            "figures": paper.figures,
            "headlines": headlines,
            "features": self.stories(&paper.features),
            "births": self.sentences(&paper.births),
            "weddings": self.sentences(&paper.weddings),
            "obituaries": self.paragraphs(&paper.obituaries),
        });
        self.write_page(&format!("paper/{year}.html"), "paper.html", contents)
    }

    /// Writes the indexes of people and places, the cemetery, and the names for the search field.
    fn write_lists(&self) -> io::Result<()> {
        let world = self.world;
        let item = |link, name: String, note: String| {
            let to = self.path_of(link);
            let key = plain_name(&name);
            json!({ "to": to, "key": key, "name": name, "note": note })
        };
        let person =
            |id: PersonId, note| item(Link::Person(id), world.people()[id].name.to_string(), note);
        let mut by_surname = Vec::from_iter(self.people.iter().copied());
        by_surname.sort_by_cached_key(|id| {
            [world.people()[*id].name.surname(), &world.people()[*id].name.given].map(plain_name)
        });
        let people: Vec<_> =
            by_surname.into_iter().map(|id| person(id, lifespan(world, id))).collect();
        let businesses = world.businesses().all().iter().map(|(id, it)| {
            item(Link::Business(id), it.name.clone(), world.blueprint(id).label.clone())
        });
        let buildings = world
            .map()
            .buildings()
            .ids()
            .map(|id| item(Link::Building(id), world.address(id), String::new()));
        let places: Vec<_> = businesses.chain(buildings).collect();
        let dead: Vec<_> = graves(world, true)
            .into_iter()
            .map(|id| person(id, format!("{}. {}", lifespan(world, id), epitaph(world, id))))
            .collect();
        for (path, title, items) in [
            ("people.html", "People", &people),
            ("places.html", "Places", &places),
            ("cemetery.html", "The cemetery", &dead),
        ] {
            self.write_page(path, "list.html", json!({ "title": title, "items": items }))?;
        }
        // The names are a script and not JSON, because a page that is opened from a folder may
        // fetch nothing.
        let names = Value::from([people, places].concat()).to_string().replace('<', "\\u003c");
        fs::write(self.folder.join("names.js"), format!("const NAMES = {names};\n"))
    }

    /// Writes every entry that is cited, and all of its causes. Causes come first in the log, so
    /// working back from the end meets each after everything that cites it.
    fn write_records(&mut self, progress: Progress) -> io::Result<()> {
        let log_length = self.world.log().next_seq().0 as usize;
        let mut page = Vec::new();
        while let Some(seq) = self.cited.pop_last() {
            page.push(self.record_json(seq));
            let number = seq.0 / ENTRIES_PER_PAGE;
            if self.cited.last().is_none_or(|next| next.0 / ENTRIES_PER_PAGE != number) {
                progress.report_stage(RECORDS_SHARE, log_length - seq.0 as usize, log_length)?;
                let entries = Value::from_iter(page.drain(..).rev());
                self.write_page(
                    &format!("records/{number}.html"),
                    "records.html",
                    json!({ "title": "The records", "entries": entries }),
                )?;
            }
        }
        Ok(())
    }

    fn record_json(&mut self, seq: Seq) -> Value {
        let world = self.world;
        let entry = &self.world.log()[seq];
        let cause = |cause: Seq| {
            let year = world.log()[cause].minute.date().year;
            json!({ "to": self.cite(cause), "year": year })
        };
        let causes = Value::from_iter(known_causes(world, seq).map(cause));
        json!({
            "seq": seq,
            "date": entry.minute.date().to_string(),
            "prose": self.prose(&entry_text(world, seq, None)),
            "origin": origin(world, seq),
            "causes": causes,
        })
    }
}
