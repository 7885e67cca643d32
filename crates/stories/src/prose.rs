//! Wording one log entry.

use std::fmt;

use kinstead_sim::{BuildingId, BusinessId, Entry, Key, PersonId, Piece, Place, Role, Seq, World};

/// Something that a player can open.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Link {
    Person(PersonId),
    Business(BusinessId),
    Building(BuildingId),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Phrase {
    pub text: String,
    pub link: Option<Link>,
}

/// Text in which names are links.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Prose(pub Vec<Phrase>);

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
            Place::Town | Place::Far(_) => None,
        };
        self.phrase(world.place_name(place), link)
    }

    /// A building by the name of the business in it, or else by its address.
    pub fn building(self, world: &World, building: BuildingId) -> Self {
        let tenant = world.businesses().tenant(building);
        self.place(world, tenant.map_or(Place::Building(building), Place::Business))
    }

    fn phrase(mut self, text: impl Into<String>, link: Option<Link>) -> Self {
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

/// An entry as a sentence. In the story of a `protagonist`, they go by their given name alone.
pub fn tell(world: &World, seq: Seq, protagonist: Option<PersonId>) -> Prose {
    let entry = &world.log()[seq];
    let wordings = &world.content().catalogue.kinds[entry.kind].text;
    let choice =
        entry.subject().map_or(Key(0), |subject| world.people()[subject].key).with(entry.minute.0);
    let wording = &wordings[(choice.0 % wordings.len() as u64) as usize];
    let teller = Teller { world, entry, protagonist };
    wording.0.iter().fold(Prose::default(), |prose, piece| teller.add(prose, piece))
}

struct Teller<'a> {
    world: &'a World,
    entry: &'a Entry,
    protagonist: Option<PersonId>,
}

impl Teller<'_> {
    /// A gap that the entry cannot fill, as can happen once content is edited, gets a vague word.
    fn add(&self, prose: Prose, piece: &Piece) -> Prose {
        let (world, entry) = (self.world, self.entry);
        let in_role = |role: &Role| entry.people.get(role.index()).copied();
        match piece {
            Piece::Text(text) => prose.text(text),
            Piece::Person(role) => match in_role(role) {
                Some(person) => self.name(prose, person),
                None => prose.text("someone"),
            },
            Piece::BySex(role, hers, his) => prose.text(
                in_role(role).map_or(hers, |person| world.people()[person].sex.choose(hers, his)),
            ),
            Piece::Everyone => self.everyone(prose),
            Piece::Age => prose.text(match entry.subject() {
                Some(subject) => world.people()[subject].age(entry.minute).to_string(),
                None => "an unknown age".into(),
            }),
            Piece::Place => match entry.place {
                Some(place) => prose.place(world, place),
                None => prose.text("somewhere"),
            },
            Piece::Job => prose.text(with_article(
                entry.job.map_or("worker", |job| &world.content().jobs.all[job].title),
            )),
            Piece::Sum => prose.text(entry.sum.map_or("some money".into(), |sum| sum.to_string())),
        }
    }

    fn name(&self, prose: Prose, person: PersonId) -> Prose {
        if self.protagonist == Some(person) {
            prose.text(&*self.world.people()[person].name.given)
        } else {
            prose.person(self.world, person)
        }
    }

    /// "Ana Lima, Rui Lima and Bia": those with the surname of the one before go without it.
    fn everyone(&self, mut prose: Prose) -> Prose {
        let people = &self.entry.people;
        for (place, person) in people.iter().copied().enumerate() {
            let name = &self.world.people()[person].name;
            let repeats =
                place > 0 && self.world.people()[people[place - 1]].name.family == name.family;
            if place > 0 {
                prose = prose.text(if place + 1 == people.len() { " and " } else { ", " });
            }
            prose = if repeats && self.protagonist != Some(person) {
                prose.phrase(&*name.given, Some(Link::Person(person)))
            } else {
                self.name(prose, person)
            };
        }
        prose
    }
}

/// "a baker", "an engineer".
pub fn with_article(noun: &str) -> String {
    format!("{} {noun}", if noun.starts_with(['a', 'e', 'i', 'o', 'u']) { "an" } else { "a" })
}

pub fn capitalised(text: &str) -> String {
    let mut letters = text.chars();
    letters.next().into_iter().flat_map(char::to_uppercase).chain(letters).collect()
}
