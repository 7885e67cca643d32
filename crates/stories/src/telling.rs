//! Filling the gaps of a template from a log entry.

use std::borrow::Cow;

use kinstead_sim::{
    About, Cents, Entry, FarPlace, Key, Minute, PersonId, Piece, Place, Role, Seq, Template, World,
};

use crate::crises::{NOT_YET_KNOWN, incident_of};
use crate::namesakes::tell_namesakes_apart;
use crate::words::nth;
use crate::{Link, Prose, Sentence, counted, with_article};

/// An entry as a sentence. In the story of a `protagonist`, they go by their given name alone.
pub fn tell(world: &World, seq: Seq, protagonist: Option<PersonId>) -> Prose {
    let mut prose = in_its_own_words(world, seq, protagonist, &[]);
    tell_namesakes_apart(world, protagonist, [&mut prose]);
    prose
}

/// Some entries as a paragraph, in which only namesakes are named in full twice.
pub(crate) fn recount(world: &World, entries: impl Iterator<Item = Seq>) -> Vec<Sentence> {
    let mut familiar = Vec::new();
    let sentence = |seq| {
        let prose = in_its_own_words(world, seq, None, &familiar);
        familiar.extend(prose.people());
        prose.citing([seq])
    };
    let mut sentences = Vec::from_iter(entries.map(sentence));
    tell_namesakes_apart(world, None, sentences.iter_mut().map(|it| &mut it.prose));
    sentences
}

fn in_its_own_words(
    world: &World,
    seq: Seq,
    protagonist: Option<PersonId>,
    familiar: &[PersonId],
) -> Prose {
    if world.civic().is_hidden(seq) {
        return Prose::new(NOT_YET_KNOWN);
    }
    let entry = &world.log()[seq];
    let teller = Teller { protagonist, familiar, ..Teller::of(world, entry) };
    let kind = &world.content().catalogue.kinds[entry.kind];
    let choice =
        entry.subject().map_or(Key(0), |subject| world.people()[subject].key).with(entry.minute.0);
    let usual = &kind.text[(choice.0 % kind.text.len() as u64) as usize];
    // Edited content may leave an entry with no sentence that fits it.
    let vague = |prose: Prose, piece| {
        prose.then(teller.gap(piece).unwrap_or_else(|| Prose::new(in_place_of(entry, piece))))
    };
    let filled = teller.fill([usual].into_iter().chain(&kind.otherwise));
    filled.unwrap_or_else(|| usual.0.iter().fold(Prose::default(), vague))
}

/// What is said where a gap has to be filled and the entry has nothing for it.
fn in_place_of(entry: &Entry, piece: &Piece) -> String {
    match piece {
        Piece::Sum if entry.sum.is_some() => "nothing".into(),
        Piece::Count(one, many) if entry.count.is_some() => counted(0, one, many),
        Piece::Headcount(one, many) => counted(0, one, many),
        _ => "…".into(),
    }
}

/// An entry in its own words, citing itself.
pub(crate) fn cited(world: &World, seq: Seq) -> Sentence {
    tell(world, seq, None).citing([seq])
}

/// Some ways to say one thing, beginning with the one that `choice` picks.
pub(crate) fn in_turn(templates: &[Template], choice: u64) -> impl Iterator<Item = &Template> {
    let (later, first) = templates.split_at((choice % templates.len().max(1) as u64) as usize);
    first.iter().chain(later)
}

/// An entry, and what the reader knows by the time that they come to it.
pub(crate) struct Teller<'a> {
    pub(crate) world: &'a World,
    pub(crate) entry: &'a Entry,
    /// Who fills each role of the templates.
    pub(crate) cast: &'a [PersonId],
    pub(crate) protagonist: Option<PersonId>,
    /// Those who have been named in full.
    pub(crate) familiar: &'a [PersonId],
    /// The far town that goes without saying.
    pub(crate) setting: Option<Place>,
    /// When its place is named as of, so that one text can keep to one name for it.
    pub(crate) place_as_of: Minute,
    /// What goes in each of the templates' own gaps.
    pub(crate) own: &'a [Prose],
}

impl<'a> Teller<'a> {
    pub(crate) fn of(world: &'a World, entry: &'a Entry) -> Self {
        Self {
            world,
            entry,
            cast: &entry.people,
            protagonist: None,
            familiar: &[],
            setting: None,
            place_as_of: entry.minute,
            own: &[],
        }
    }

    /// The first of the templates that the entry has every detail for. A sum or a count of nothing
    /// is no detail.
    pub(crate) fn fill<'t>(
        &self,
        templates: impl IntoIterator<Item = &'t Template>,
    ) -> Option<Prose> {
        templates.into_iter().find_map(|template| {
            template
                .0
                .iter()
                .try_fold(Prose::default(), |prose, piece| Some(prose.then(self.gap(piece)?)))
        })
    }

    pub(crate) fn name(&self, person: PersonId) -> Prose {
        if self.protagonist == Some(person) {
            Prose::new(&*self.world.people()[person].name.given)
        } else if self.familiar.contains(&person) {
            Prose::default().given_name(self.world, person)
        } else {
            Prose::default().person(self.world, person)
        }
    }

    fn gap(&self, piece: &Piece) -> Option<Prose> {
        let in_role = |role: &Role| self.cast.get(role.index()).copied();
        let town_of = |place| self.world.far_town(place).unwrap_or(Place::Town);
        let (people, place) = (self.world.people(), self.entry.place);
        Some(match piece {
            Piece::Text(text) => Prose::new(self.in_its_day(text)),
            Piece::Person(role) => self.name(in_role(role)?),
            Piece::BySex(role, hers, his) => {
                Prose::new(people[in_role(role)?].sex.choose(hers, his))
            }
            Piece::Everyone => self.everyone(),
            Piece::Age => {
                Prose::new(people[*self.cast.first()?].age(self.entry.minute).to_string())
            }
            Piece::Place => self.place(place?),
            Piece::Town => Prose::default().place(self.world, town_of(place?)),
            Piece::Address => self.address(place.filter(|it| *it != town_of(*it))?),
            Piece::Own(index) => {
                self.own.get(usize::from(*index)).filter(|it| !it.0.is_empty())?.clone()
            }
            Piece::Threat | Piece::Trouble => Prose::default().phrase(
                self.detail(piece)?,
                incident_of(self.world, self.entry).map(Link::Incident),
            ),
            _ => Prose::new(self.detail(piece)?),
        })
    }

    fn detail(&self, piece: &Piece) -> Option<String> {
        let entry = self.entry;
        let count = entry.count.filter(|count| *count > 0);
        Some(match piece {
            Piece::Sum => entry.sum.filter(|sum| *sum != Cents::ZERO)?.to_string(),
            Piece::Count(one, many) => counted(count?.into(), one, many),
            Piece::Headcount(one, many) if !entry.people.is_empty() => {
                counted(entry.people.len(), one, many)
            }
            Piece::Nth => nth(count?),
            Piece::Job | Piece::Thing | Piece::Threat => {
                with_article(&self.in_its_day(self.label(piece)?))
            }
            _ => self.in_its_day(self.label(piece)?).into_owned(),
        })
    }

    /// The content that a gap stands for, as it is called today.
    fn label(&self, piece: &Piece) -> Option<&str> {
        let (world, entry, content) = (self.world, self.entry, self.world.content());
        let is_known = || !entry.causes.iter().any(|cause| world.civic().is_hidden(*cause));
        Some(match (piece, entry.about, entry.place) {
            (Piece::Trade, _, Some(Place::Business(business))) => &world.blueprint(business).label,
            (Piece::Job | Piece::Rank, Some(About::Rank(rank)), _) => {
                &content.careers.ranks[rank].title
            }
            (Piece::Course, Some(About::Course(course)), _) => {
                &content.careers.courses[course].title
            }
            (Piece::Good, Some(About::Good(good)), _) => &content.trades.goods[good].label,
            (Piece::Thing, Some(About::Object(object)), _) => {
                &content.daily.furnishings.objects[object].label
            }
            (Piece::Threat | Piece::Trouble, Some(About::Threat(threat)), _) => {
                // What befalls a victim must not name a fault that nobody has found.
                if entry.kind == content.kinds.incident_began || is_known() {
                    &content.civic.threats[threat].label
                } else {
                    "mishap"
                }
            }
            (Piece::Remedy, Some(About::Remedy(remedy)), _) => {
                &content.civic.remedies[remedy].ordered
            }
            _ => return None,
        })
    }

    pub(crate) fn place(&self, place: Place) -> Prose {
        let named = self.address(place);
        match place {
            Place::Far(index)
                if let FarPlace::Within(town, _) = self.world.log().far_place(index)
                    && self.setting != Some(Place::Far(*town)) =>
            {
                named.text(" in ").place(self.world, Place::Far(*town))
            }
            _ => named,
        }
    }

    /// A place without its town. Only far places are old enough to have had other names.
    fn address(&self, place: Place) -> Prose {
        let world = self.world;
        if let Place::Far(index) = place
            && let FarPlace::Within(_, name) = world.log().far_place(index)
        {
            let year = self.place_as_of.date().year;
            return Prose::new(world.content().catalogue.anachronisms.reword(name, year));
        }
        Prose::default().place(world, place)
    }

    fn in_its_day<'t>(&self, words: &'t str) -> Cow<'t, str> {
        self.world.content().catalogue.anachronisms.reword(words, self.entry.minute.date().year)
    }

    /// "Ana Lima, Rui and Bia": those with the surname of the one before go without it, unless a
    /// different one follows, which they would seem to share.
    fn everyone(&self) -> Prose {
        let (named, people) = (&self.entry.people, self.world.people());
        Prose::list(named.iter().copied().enumerate().map(|(place, person)| {
            let shares =
                |other: &PersonId| people[*other].name.family == people[person].name.family;
            let repeats = place > 0 && named[place - 1..].iter().all(shares);
            if repeats && self.protagonist != Some(person) {
                Prose::default().given_name(self.world, person)
            } else {
                self.name(person)
            }
        }))
    }
}
