//! Text whose names are links.

use std::fmt;

use kinstead_sim::{BuildingId, BusinessId, DistrictId, IncidentId, PersonId, Place, Seq, World};

use crate::{capitalised, with_article};

/// The words, other than names, that entries begin with.
const OPENING_WORDS: [&str; 17] = [
    "A", "After", "Finding", "In", "Looking", "Making", "No", "Nobody", "Out", "Someone", "Still",
    "The", "There", "Things", "Unable", "With", "You",
];

/// Something that a player can open.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Link {
    Person(PersonId),
    Business(BusinessId),
    Building(BuildingId),
    District(DistrictId),
    /// An incident that has been found.
    Incident(IncidentId),
}

impl Link {
    pub fn person(self) -> Option<PersonId> {
        if let Self::Person(person) = self { Some(person) } else { None }
    }
}

/// A run of text, which may be a link.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Phrase {
    pub text: String,
    pub link: Option<Link>,
}

/// Text in which names are links.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Prose(pub Vec<Phrase>);

/// Prose with the log entries that it rests on. The first entry is the one that it is mainly about.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Sentence {
    pub prose: Prose,
    pub cited_entries: Vec<Seq>,
}

impl Prose {
    pub fn new(text: impl Into<String>) -> Self {
        Self::default().text(text)
    }

    pub fn text(self, text: impl Into<String>) -> Self {
        self.phrase(text, None)
    }

    pub fn person(self, world: &World, person: PersonId) -> Self {
        self.phrase(world.people()[person].name.to_string(), Some(Link::Person(person)))
    }

    pub fn place(self, world: &World, place: Place) -> Self {
        let link = match place {
            Place::Building(building) => Some(Link::Building(building)),
            Place::Business(business) => Some(Link::Business(business)),
            Place::District(district) => Some(Link::District(district)),
            Place::Town | Place::OutOfTown | Place::Far(_) => None,
        };
        self.phrase(world.place_name(place), link)
    }

    /// Appends a link to an incident, such as "a pump failure". The incident must have been found.
    pub fn incident(self, world: &World, id: IncidentId) -> Self {
        let label = &world.content().civic.threats[world.civic().incident(id).threat].label;
        self.phrase(with_article(label), Some(Link::Incident(id)))
    }

    /// Appends a link to a building, named for the business in it or else by its address.
    pub fn building(self, world: &World, building: BuildingId) -> Self {
        let tenant = world.businesses().tenant(building);
        self.place(world, tenant.map_or(Place::Building(building), Place::Business))
    }

    /// Appends a link with only the given name, for someone who has been named in full already.
    pub(crate) fn given_name(self, world: &World, person: PersonId) -> Self {
        self.phrase(&*world.people()[person].name.given, Some(Link::Person(person)))
    }

    pub fn then(self, more: Self) -> Self {
        more.0.into_iter().fold(self, |prose, it| prose.phrase(it.text, it.link))
    }

    /// Joins items as "A, B and C".
    pub fn list(items: impl IntoIterator<Item = Self, IntoIter: ExactSizeIterator>) -> Self {
        let items = items.into_iter();
        let last = items.len().saturating_sub(1);
        // "They suited each other, being both shy, and she was lonely" needs its second comma.
        let mut and = " and ";
        items.enumerate().fold(Self::default(), |list, (index, item)| {
            let joint = if index == last { and } else { ", " };
            let has_a_comma = item.0.iter().any(|it| it.text.contains(", "));
            and = if has_a_comma { ", and " } else { " and " };
            if index == 0 { item } else { list.text(joint).then(item) }
        })
    }

    /// Capitalises the first letter, unless the text begins with a link, which is a name.
    pub fn capitalised(mut self) -> Self {
        if let Some(first) = self.0.first_mut().filter(|it| it.link.is_none()) {
            first.text = capitalised(&first.text);
        }
        self
    }

    /// Makes a sentence fit to follow "when": its first word is in lower case unless that is a name.
    pub(crate) fn into_clause(mut self) -> Self {
        if let Some(first) = self.0.first_mut().filter(|it| it.link.is_none()) {
            let (word, _) = first.text.split_once(' ').unwrap_or_default();
            if OPENING_WORDS.contains(&word) {
                first.text[..1].make_ascii_lowercase();
            }
        }
        self.without_full_stop()
    }

    pub(crate) fn without_full_stop(mut self) -> Self {
        if let Some(last) =
            self.0.last_mut().filter(|it| it.link.is_none() && it.text.ends_with('.'))
        {
            last.text.pop();
        }
        self
    }

    pub(crate) fn citing(self, cites: impl IntoIterator<Item = Seq>) -> Sentence {
        Sentence { prose: self, cited_entries: cites.into_iter().collect() }
    }

    pub(crate) fn people(&self) -> impl Iterator<Item = PersonId> {
        self.0.iter().filter_map(|phrase| phrase.link?.person())
    }

    pub(crate) fn phrase(mut self, text: impl Into<String>, link: Option<Link>) -> Self {
        match self.0.last_mut() {
            Some(last) if last.link.is_none() && link.is_none() => last.text += &text.into(),
            _ => self.0.push(Phrase { text: text.into(), link }),
        }
        self
    }
}

impl fmt::Display for Prose {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.iter().try_for_each(|phrase| f.write_str(&phrase.text))
    }
}

/// Joins sentences into one run of plain text.
pub fn paragraph(sentences: &[Sentence]) -> String {
    sentences.iter().map(|it| it.prose.to_string()).collect::<Vec<_>>().join(" ")
}
