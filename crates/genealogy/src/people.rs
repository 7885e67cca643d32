//! The family graph, and the only ways to change it.

use kinstead_foundation::{Dice, IdVec, Key, Minute, PersonId, Seed, Seq, UnionId};
use kinstead_records::{self as records, Persist};
use smallvec::SmallVec;

use crate::fostering::Fosterings;
use crate::person::ADULT_AGE;
use crate::{Attraction, Demography, Described, Ending, Looks, Name, Person, Sex, Traits, Union};

/// What decides the nature of a new person.
#[derive(Clone, Copy, Debug)]
pub struct Nature<'a> {
    pub seed: Seed,
    pub demography: &'a Demography,
}

/// Everyone who ever lived, and every couple that there ever was.
#[derive(Clone, Debug, Default)]
pub struct People {
    persons: IdVec<PersonId, Person>,
    unions: IdVec<UnionId, Union>,
    links: IdVec<PersonId, Links>,
    /// When each person comes of age. Every month asks this of everyone, so it is packed apart.
    majorities: IdVec<PersonId, Minute>,
    /// The log has each of these, so they are not stored.
    pub(crate) fosterings: Fosterings,
}

/// The edges that point away from a person, oldest first. They are derived from the records.
#[derive(Clone, Debug, Default)]
struct Links {
    children: SmallVec<[PersonId; 4]>,
    unions: SmallVec<[UnionId; 4]>,
}

impl People {
    pub fn from_records(persons: IdVec<PersonId, Person>, unions: IdVec<UnionId, Union>) -> Self {
        let mut links: IdVec<_, _> = persons.ids().map(|_| Links::default()).collect();
        for (id, person) in persons.iter() {
            person.parents().for_each(|parent| links.slot(parent).children.push(id));
        }
        for (id, union) in unions.iter() {
            union.partners.into_iter().for_each(|partner| links.slot(partner).unions.push(id));
        }
        let majorities = persons.iter().map(|(_, person)| person.comes_of_age()).collect();
        Self { persons, unions, links, majorities, fosterings: Fosterings::default() }
    }

    pub fn persons(&self) -> &IdVec<PersonId, Person> {
        &self.persons
    }

    pub fn unions(&self) -> &IdVec<UnionId, Union> {
        &self.unions
    }

    /// [`Person::is_adult`] for the living, without reading the person.
    pub fn is_of_age(&self, person: PersonId, now: Minute) -> bool {
        self.majorities[person] <= now
    }

    /// [`Person::age`] for the living, likewise.
    pub fn age(&self, person: PersonId, now: Minute) -> i32 {
        (now - self.majorities[person]).whole_years() + ADULT_AGE
    }

    /// Oldest first.
    pub fn children(&self, person: PersonId) -> &[PersonId] {
        &self.links[person].children
    }

    /// Every courtship and marriage of one person, oldest first.
    pub fn unions_of(&self, person: PersonId) -> impl DoubleEndedIterator<Item = &Union> + Clone {
        self.links[person].unions.iter().map(|union| &self.unions[*union])
    }

    /// The courtship or marriage that someone is in now.
    pub fn union(&self, person: PersonId) -> Option<&Union> {
        self.unions_of(person).next_back().filter(|union| union.ended.is_none())
    }

    pub fn partner(&self, person: PersonId) -> Option<PersonId> {
        self.union(person).map(|union| union.other(person))
    }

    pub fn spouse(&self, person: PersonId) -> Option<PersonId> {
        self.union(person).filter(|union| union.is_marriage()).map(|union| union.other(person))
    }

    /// Adds someone whose parents are not known.
    pub(crate) fn add_founder(&mut self, nature: Nature, key: Key, born: Minute) -> PersonId {
        let mut dice = nature.seed.dice(key, const { Key::of("nature") }, 0);
        let inborn = (Looks::of_founder(&mut dice), Traits::of_founder(&mut dice));
        self.add(nature, key, born, None, inborn, &mut dice)
    }

    pub fn add_child(&mut self, nature: Nature, parents: [PersonId; 2], now: Minute) -> PersonId {
        let [mother, father] = parents.map(|parent| &self[parent]);
        let key = mother.key.with(self.children(parents[0]).len() as i64);
        let mut dice = nature.seed.dice(key, const { Key::of("nature") }, 0);
        let looks = Looks::inherited(mother.looks, father.looks, &mut dice);
        let traits = Traits::inherited(mother.traits, father.traits, &mut dice);
        self.add(nature, key, now, Some(parents), (looks, traits), &mut dice)
    }

    /// Adds someone as a player has described them. Whatever that leaves open is left to nature.
    pub(crate) fn add_described(
        &mut self,
        nature: Nature,
        key: Key,
        born: Minute,
        (who, family): (&Described, &str),
        parents: [Option<PersonId>; 2],
    ) -> PersonId {
        let id = self.add_founder(nature, key, born);
        let person = &mut self.persons[id];
        (person.name.given, person.name.family) = (who.given.trim().into(), family.trim().into());
        (person.sex, person.looks, person.traits) = (who.sex, who.looks, who.traits);
        [person.mother, person.father] = parents;
        parents.into_iter().flatten().for_each(|parent| self.links[parent].children.push(id));
        id
    }

    /// Makes two people whom a player has described as a couple able to be one.
    pub(crate) fn draw_together(&mut self, couple: [PersonId; 2]) {
        for (person, other) in [couple, [couple[1], couple[0]]].map(Into::into) {
            if !self[person].is_drawn_to(&self[other]) {
                self.persons[person].attraction = Attraction::Either;
            }
        }
    }

    /// Names everyone afresh, parents before children, so that the new names follow lineage too.
    pub fn rename_all(&mut self, nature: Nature) {
        for id in self.persons.ids() {
            self.christen(nature, id);
        }
    }

    pub fn name_mut(&mut self, person: PersonId) -> &mut Name {
        &mut self.persons[person].name
    }

    pub fn begin_courtship(&mut self, partners: [PersonId; 2], now: Minute, cause: Seq) {
        let id =
            self.unions.push(Union { partners, began: now, married: None, ended: None, cause });
        for partner in partners {
            self.links[partner].unions.push(id);
        }
    }

    /// Turns the courtship that `person` is in into a marriage.
    pub fn marry(&mut self, person: PersonId, now: Minute, cause: Seq) {
        if let Some(union) = self.union_mut(person) {
            (union.married, union.cause) = (Some(now), cause);
        }
    }

    /// Ends the courtship or marriage that `person` is in, while both live.
    pub fn part(&mut self, person: PersonId, now: Minute) {
        if let Some(union) = self.union_mut(person) {
            union.ended = Some((now, Ending::Parting));
        }
    }

    pub fn record_death(&mut self, person: PersonId, now: Minute) {
        self.persons[person].died = Some(now);
        if let Some(union) = self.union_mut(person) {
            union.ended = Some((now, Ending::Death));
        }
    }

    fn union_mut(&mut self, person: PersonId) -> Option<&mut Union> {
        let latest = *self.links[person].unions.last()?;
        Some(&mut self.unions[latest]).filter(|union| union.ended.is_none())
    }

    fn add(
        &mut self,
        nature: Nature,
        key: Key,
        born: Minute,
        parents: Option<[PersonId; 2]>,
        (looks, traits): (Looks, Traits),
        dice: &mut Dice,
    ) -> PersonId {
        let rates = &nature.demography.rates;
        let (same, either) = (rates.drawn_to_same_sex.0, rates.drawn_to_either_sex.0);
        let id = self.persons.push(Person {
            key,
            name: Name::default(),
            sex: if dice.chance(rates.girls.0) { Sex::Female } else { Sex::Male },
            born,
            died: None,
            mother: parents.map(|[mother, _]| mother),
            father: parents.map(|[_, father]| father),
            attraction: match dice.fraction() {
                roll if roll < same => Attraction::SameSex,
                roll if roll < same + either => Attraction::Either,
                _ => Attraction::OtherSex,
            },
            children_wished: dice.weighted(rates.children_wished.iter().map(|share| share.0)) as u8,
            looks,
            traits,
        });
        self.links.push(Links::default());
        self.majorities.push(self.persons[id].comes_of_age());
        for parent in parents.into_iter().flatten() {
            self.links[parent].children.push(id);
        }
        self.christen(nature, id);
        id
    }

    fn christen(&mut self, nature: Nature, id: PersonId) {
        let person = &self[id];
        let names = &nature.demography.names;
        let mut dice = nature.seed.dice(person.key, const { Key::of("name") }, 0);
        self.persons[id].name = match person.mother.zip(person.father) {
            None => names.for_founder(person.sex, &mut dice),
            Some((mother, father)) => {
                let taken = |given: &str| {
                    let siblings = self.children(mother).iter().chain(self.children(father));
                    let mut elders = siblings.chain([&mother, &father]).filter(|kin| **kin < id);
                    elders.any(|elder| *self[*elder].name.given == *given)
                };
                names.for_child(
                    person.sex,
                    [&self[mother].name, &self[father].name],
                    taken,
                    &mut dice,
                )
            }
        };
    }
}

impl Persist<records::People> for People {
    fn to_record(&self) -> records::People {
        records::People { persons: self.persons.to_record(), unions: self.unions.to_record() }
    }

    fn from_record(records::People { persons, unions }: records::People) -> Self {
        Self::from_records(Persist::from_record(persons), Persist::from_record(unions))
    }
}

impl std::ops::Index<PersonId> for People {
    type Output = Person;

    fn index(&self, id: PersonId) -> &Person {
        &self.persons[id]
    }
}
