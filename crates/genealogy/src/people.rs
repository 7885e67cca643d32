//! The family graph, and the only ways to change it.

use kinstead_foundation::{Dice, Key, Minute, PagedVec, PersonId, Seed, Seq, Shared, UnionId};
use kinstead_records::{self as records, Persist};
use smallvec::SmallVec;

use crate::fostering::Fosterings;
use crate::person::ADULT_AGE;
use crate::{
    Attraction, Demography, Looks, Name, NewFamilyMember, Person, Sex, Traits, Union, UnionEnding,
};

/// What decides the nature of a new person.
#[derive(Clone, Copy, Debug)]
pub struct BirthContext<'a> {
    pub seed: Seed,
    pub demography: &'a Demography,
}

/// Everyone who ever lived, and every couple that there ever was.
#[derive(Clone, Debug, Default)]
pub struct People {
    persons: PagedVec<PersonId, Person>,
    unions: PagedVec<UnionId, Union>,
    links: PagedVec<PersonId, Links>,
    /// When each person comes of age. Every month asks this of everyone, so it is packed apart.
    coming_of_age: PagedVec<PersonId, Minute, 2048>,
    /// The log has each of these, so they are not stored.
    pub(crate) fosterings: Shared<Fosterings>,
}

/// The edges that point away from a person, oldest first. They are derived from the records.
#[derive(Clone, Debug, Default)]
struct Links {
    children: SmallVec<[PersonId; 4]>,
    unions: SmallVec<[UnionId; 4]>,
}

impl People {
    pub fn from_records(
        persons: PagedVec<PersonId, Person>,
        unions: PagedVec<UnionId, Union>,
    ) -> Self {
        let mut links: PagedVec<_, _> = persons.ids().map(|_| Links::default()).collect();
        for (id, person) in persons.iter() {
            person.parents().for_each(|parent| links.slot(parent).children.push(id));
        }
        for (id, union) in unions.iter() {
            union.partners.into_iter().for_each(|partner| links.slot(partner).unions.push(id));
        }
        let coming_of_age = persons.iter().map(|(_, person)| person.comes_of_age()).collect();
        Self { persons, unions, links, coming_of_age, fosterings: Shared::default() }
    }

    pub fn persons(&self) -> &PagedVec<PersonId, Person> {
        &self.persons
    }

    pub fn unions(&self) -> &PagedVec<UnionId, Union> {
        &self.unions
    }

    /// [`Person::is_adult`] for the living, without reading the person.
    #[inline]
    pub fn is_of_age(&self, person: PersonId, now: Minute) -> bool {
        self.coming_of_age[person] <= now
    }

    /// [`Person::age`] for the living, likewise.
    #[inline]
    pub fn age(&self, person: PersonId, now: Minute) -> i32 {
        (now - self.coming_of_age[person]).whole_years() + ADULT_AGE
    }

    /// Returns a person's children, oldest first.
    pub fn children(&self, person: PersonId) -> &[PersonId] {
        &self.links[person].children
    }

    /// Every courtship and marriage of one person, oldest first.
    pub fn unions_of(&self, person: PersonId) -> impl DoubleEndedIterator<Item = &Union> + Clone {
        self.links[person].unions.iter().map(|union| &self.unions[*union])
    }

    /// The courtship or marriage that someone is in now.
    #[inline]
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
    pub(crate) fn add_founder(
        &mut self,
        context: BirthContext,
        key: Key,
        born: Minute,
    ) -> PersonId {
        let mut dice = context.seed.dice(key, const { Key::of("nature") }, 0);
        let inborn = (Looks::of_founder(&mut dice), Traits::of_founder(&mut dice));
        self.add(context, key, born, None, inborn, &mut dice)
    }

    pub fn add_child(
        &mut self,
        context: BirthContext,
        parents: [PersonId; 2],
        now: Minute,
    ) -> PersonId {
        let [mother_id, _] = parents;
        let [mother, father] = parents.map(|parent| &self[parent]);
        let key = mother.key.with(self.children(mother_id).len() as i64);
        let mut dice = context.seed.dice(key, const { Key::of("nature") }, 0);
        let looks = Looks::inherited(mother.looks, father.looks, &mut dice);
        let heritability = context.demography.rates.trait_heritability.0;
        let traits = Traits::inherited(mother.traits, father.traits, heritability, &mut dice);
        self.add(context, key, now, Some(parents), (looks, traits), &mut dice)
    }

    /// Adds someone as a player has described them. Whatever that leaves open is left to nature.
    pub(crate) fn add_described(
        &mut self,
        context: BirthContext,
        key: Key,
        born: Minute,
        (who, family): (&NewFamilyMember, &str),
        parents: [Option<PersonId>; 2],
    ) -> PersonId {
        let id = self.add_founder(context, key, born);
        let person = &mut self.persons[id];
        person.name.given = who.given.trim().into();
        person.name.family = family.trim().into();
        person.sex = who.sex;
        person.looks = who.looks;
        person.traits = who.traits;
        [person.mother, person.father] = parents;
        parents.into_iter().flatten().for_each(|parent| self.links[parent].children.push(id));
        id
    }

    pub(crate) fn set_attraction(&mut self, person: PersonId, attraction: Attraction) {
        self.persons[person].attraction = attraction;
    }

    /// Makes two people whom a player has described as a couple able to be one.
    pub(crate) fn make_mutually_attracted(&mut self, [a, b]: [PersonId; 2]) {
        for (person, other) in [(a, b), (b, a)] {
            if !self[person].is_drawn_to(&self[other]) {
                self.persons[person].attraction = Attraction::Either;
            }
        }
    }

    /// Names everyone afresh, parents before children, so that the new names follow lineage too.
    pub fn rename_all(&mut self, context: BirthContext) {
        for id in self.persons.ids() {
            self.assign_name(context, id);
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
            union.married = Some(now);
            union.cause = cause;
        }
    }

    /// Ends the courtship or marriage that `person` is in, while both live.
    pub fn separate(&mut self, person: PersonId, now: Minute) {
        if let Some(union) = self.union_mut(person) {
            union.ended = Some((now, UnionEnding::Parting));
        }
    }

    pub fn record_death(&mut self, person: PersonId, now: Minute) {
        self.persons[person].died = Some(now);
        if let Some(union) = self.union_mut(person) {
            union.ended = Some((now, UnionEnding::Death));
        }
    }

    fn union_mut(&mut self, person: PersonId) -> Option<&mut Union> {
        let latest = *self.links[person].unions.last()?;
        Some(&mut self.unions[latest]).filter(|union| union.ended.is_none())
    }

    fn add(
        &mut self,
        context: BirthContext,
        key: Key,
        born: Minute,
        parents: Option<[PersonId; 2]>,
        (looks, traits): (Looks, Traits),
        dice: &mut Dice,
    ) -> PersonId {
        let rates = &context.demography.rates;
        let same = rates.drawn_to_same_sex.0;
        let either = rates.drawn_to_either_sex.0;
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
        self.coming_of_age.push(self.persons[id].comes_of_age());
        for parent in parents.into_iter().flatten() {
            self.links[parent].children.push(id);
        }
        self.assign_name(context, id);
        id
    }

    fn assign_name(&mut self, context: BirthContext, id: PersonId) {
        let person = &self[id];
        let names = &context.demography.names;
        let mut dice = context.seed.dice(person.key, const { Key::of("name") }, 0);
        self.persons[id].name = match person.mother.zip(person.father) {
            None => names.for_founder(person.sex, &mut dice),
            Some((mother, father)) => {
                let taken = |given: &str| {
                    let siblings = self.children(mother).iter().chain(self.children(father));
                    let mut elders = siblings.chain([&mother, &father]).filter(|kin| **kin < id);
                    // Nor is a child named after a parent's other love.
                    let mut loves = [mother, father]
                        .into_iter()
                        .flat_map(|it| self.unions_of(it).map(move |union| union.other(it)));
                    elders.any(|elder| *self[*elder].name.given == *given)
                        || loves.any(|it| {
                            it != mother && it != father && *self[it].name.given == *given
                        })
                };
                names.for_child(
                    person.sex,
                    [&self[mother].name, &self[father].name],
                    context.demography.rates.given_name_from_mother.0,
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

    #[inline]
    fn index(&self, id: PersonId) -> &Person {
        &self.persons[id]
    }
}
