//! Wording one log entry.

use std::fmt;

use kinstead_sim::{
    About, BuildingId, BusinessId, Entry, Key, PersonId, Piece, Place, Role, Seq, Template, World,
};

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
            Place::Town | Place::OutOfTown | Place::Far(_) => None,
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
    let kind = &world.content().catalogue.kinds[entry.kind];
    let choice =
        entry.subject().map_or(Key(0), |subject| world.people()[subject].key).with(entry.minute.0);
    let usual = &kind.text[(choice.0 % kind.text.len() as u64) as usize];
    let teller = Teller { world, entry, protagonist };
    let fill = |wording: &Template| {
        wording.0.iter().try_fold(Prose::default(), |prose, piece| teller.add(prose, piece))
    };
    // Edited content may leave an old entry with no sentence that fits it.
    let vague =
        |prose: Prose, piece| teller.add(prose.clone(), piece).unwrap_or_else(|| prose.text("…"));
    let filled = [usual].into_iter().chain(&kind.otherwise).find_map(fill);
    filled.unwrap_or_else(|| usual.0.iter().fold(Prose::default(), vague))
}

struct Teller<'a> {
    world: &'a World,
    entry: &'a Entry,
    protagonist: Option<PersonId>,
}

impl Teller<'_> {
    /// None for a gap that the entry has no detail for.
    fn add(&self, prose: Prose, piece: &Piece) -> Option<Prose> {
        let (world, entry, content) = (self.world, self.entry, self.world.content());
        let in_role = |role: &Role| entry.people.get(role.index()).copied();
        Some(match (piece, entry.about, entry.place) {
            (Piece::Text(text), ..) => prose.text(text),
            (Piece::Person(role), ..) => self.name(prose, in_role(role)?),
            (Piece::BySex(role, hers, his), ..) => {
                prose.text(world.people()[in_role(role)?].sex.choose(hers, his))
            }
            (Piece::Everyone, ..) => self.everyone(prose),
            (Piece::Age, ..) => {
                prose.text(world.people()[entry.subject()?].age(entry.minute).to_string())
            }
            (Piece::Place, _, place) => prose.place(world, place?),
            (Piece::Trade, _, Some(Place::Business(business))) => {
                prose.text(&world.blueprint(business).label)
            }
            (Piece::Job, Some(About::Rank(rank)), _) => {
                prose.text(with_article(&content.careers.ranks[rank].title))
            }
            (Piece::Rank, Some(About::Rank(rank)), _) => {
                prose.text(&content.careers.ranks[rank].title)
            }
            (Piece::Course, Some(About::Course(course)), _) => {
                prose.text(&content.careers.courses[course].title)
            }
            (Piece::Good, Some(About::Good(good)), _) => {
                prose.text(&content.trades.goods[good].label)
            }
            (Piece::Thing, Some(About::Object(object)), _) => {
                prose.text(with_article(&content.daily.furnishings.objects[object].label))
            }
            (Piece::Sum, ..) => prose.text(entry.sum?.to_string()),
            (Piece::Count(one, many), ..) => prose.text(counted(entry.count?.into(), one, many)),
            (Piece::Nth, ..) => prose.text(nth(entry.count?)),
            (
                Piece::Trade
                | Piece::Job
                | Piece::Rank
                | Piece::Course
                | Piece::Good
                | Piece::Thing,
                ..,
            ) => {
                return None;
            }
        })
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

/// "one month", "three months", "14 months".
pub fn counted(count: usize, one: &str, many: &str) -> String {
    const WORDS: [&str; 10] =
        ["no", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine"];
    let number = WORDS.get(count).map_or(count.to_string(), |word| (*word).into());
    format!("{number} {}", if count == 1 { one } else { many })
}

/// "third", "21st".
fn nth(place: u16) -> String {
    const WORDS: [&str; 9] =
        ["first", "second", "third", "fourth", "fifth", "sixth", "seventh", "eighth", "ninth"];
    match (place, place % 100, place % 10) {
        (1..=9, ..) => WORDS[usize::from(place) - 1].into(),
        (_, 11..=13, _) | (.., 0 | 4..) => format!("{place}th"),
        (.., last) => format!("{place}{}", ["st", "nd", "rd"][usize::from(last) - 1]),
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
