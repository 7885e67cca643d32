//! Where a household's worth came from, and who has risen or fallen from where their parents stood.

use kinstead_sim::{Cents, Effect, Entry, PersonId, Seq, World};

use crate::Prose;

/// One part of what a household is worth.
#[derive(Clone, Debug)]
pub struct WealthSource {
    pub name: &'static str,
    pub meaning: &'static str,
    pub sum: Cents,
    /// Latest first.
    pub entries: Vec<Seq>,
}

/// Someone's place in town by income, from 0 to 100, beside that of the home that they grew up in.
#[derive(Clone, Copy, Debug)]
pub struct Climb {
    pub person: PersonId,
    pub from: f32,
    pub to: f32,
}

impl WealthSource {
    /// The parts sum to what the household is worth. What nothing else accounts for was saved or spent.
    pub fn of(world: &World, members: &[PersonId]) -> Vec<Self> {
        let (kinds, log, worth) = (world.content().kinds, world.log(), world.worth_of(members));
        let has = |entry: &Entry, test: fn(&Effect) -> bool| {
            world.content().events.kinds[entry.kind].effects.iter().any(test)
        };
        let is_member = |entry: &Entry, role: usize| {
            entry.people.get(role).is_some_and(|it| members.contains(it))
        };
        let logged = |name, meaning, counts: &dyn Fn(&Entry) -> bool| {
            let all =
                members.iter().flat_map(|it| log.of(*it)).filter(|it| **it >= world.play_began());
            let mut entries = Vec::from_iter(all.copied().filter(|it| counts(&log[*it])));
            entries.sort_unstable_by_key(|it| std::cmp::Reverse(*it));
            entries.dedup();
            Self { name, meaning, sum: entries.iter().filter_map(|it| log[*it].sum).sum(), entries }
        };
        let share_of_a_home =
            |it: &Entry| it.sum.unwrap_or_default().share(1, 1 + i64::from(it.count.unwrap_or(0)));
        let mut homes = logged(
            "Homes inherited",
            "Their share of each, before any mortgage that came with it",
            &|it| it.kind == kinds.inherited_home && is_member(it, 0) && !is_member(it, 1),
        );
        homes.sum = homes.entries.iter().map(|it| share_of_a_home(&log[*it])).sum();
        let deeds = members.iter().flat_map(|it| world.deeds().owned_by(*it));
        let gains = deeds.filter_map(|it| Some(world.price_of(*it) - world.deeds().get(*it)?.cost));
        let plain = |name, meaning, sum| Self { name, meaning, sum, entries: Vec::new() };
        let mut sources = vec![
            logged("Money inherited", "Left to them by the dead", &|it| {
                it.kind == kinds.inherited && is_member(it, 0)
            }),
            homes,
            logged("Gifts and loans from others", "From parents, kin and friends", &|it| {
                has(it, |it| matches!(it, Effect::Send(..)))
                    && is_member(it, 1)
                    && !is_member(it, 0)
            }),
            plain(
                "Change in house prices",
                "What their homes would fetch, less what they were worth on coming to them",
                gains.sum(),
            ),
            plain(
                "Their business",
                "What is in its till, and what its profits would sell for",
                worth.businesses,
            ),
        ];
        let rest = worth.net() - sources.iter().map(|it| it.sum).sum();
        sources.push(match rest < Cents::ZERO {
            true => plain("Spent or borrowed", "What has gone out beyond all that came in", rest),
            false => plain(
                "Saved",
                "What they came with and have put by since, paying off a mortgage included",
                rest,
            ),
        });
        sources.retain(|it| it.sum != Cents::ZERO);
        sources
    }
}

impl Climb {
    /// Every resident who has begun to earn and whose beginnings are known, from the greatest fall to the
    /// greatest rise. For one who grew up before the records, their parents' own place stands in.
    pub fn all(world: &World) -> Vec<Self> {
        let own = |person| world.fortunes().of(person).own.mean();
        let climb = |person| {
            let of_parents =
                || world.people()[person].parents().filter_map(own).reduce(f32::midpoint);
            let from = world.fortunes().of(person).upbringing.mean().or_else(of_parents)?;
            Some(Self { person, from, to: own(person)? })
        };
        let mut climbs = Vec::from_iter(world.households().residents().filter_map(climb));
        climbs.sort_by(|a, b| {
            (a.to - a.from).total_cmp(&(b.to - b.from)).then(a.person.cmp(&b.person))
        });
        climbs
    }

    /// "Raised poor, now middling", by fifths of the town.
    pub fn summary(self) -> String {
        let [from, to] = [self.from, self.to].map(fifth);
        format!("raised {from}, now {to}")
    }

    /// Whose child they are, and what they have made of it.
    pub fn story(self, world: &World) -> Prose {
        let (person, careers) = (&world.people()[self.person], &world.content().careers);
        let parents = Vec::from_iter(person.parents().map(|it| Prose::default().person(world, it)));
        let degree = world
            .careers()
            .of(self.person)
            .degree(careers)
            .map(|it| format!("has a degree in {}", careers.courses[it.course].title));
        let work = match (world.business_of(self.person), world.workforce().post(self.person)) {
            (Some(business), _) => format!("owns {}", world.businesses()[business].name),
            (_, Some(post)) => {
                format!("is {}", crate::with_article(&careers.ranks[post.opening.rank].title))
            }
            _ => "is not working at present".into(),
        };
        let facts = Vec::from_iter(degree.into_iter().chain([work]).map(Prose::new));
        let child = Prose::new(person.sex.choose("The daughter of ", "The son of "))
            .then(Prose::list(parents));
        child.text(person.sex.choose(", she ", ", he ")).then(Prose::list(facts)).text(".")
    }

    /// Of those who began in a third of the town, how many there are, and how many are now in the top third.
    pub fn reaching_the_top(climbs: &[Self], third: u8) -> [usize; 2] {
        let third_of = |rank: f32| ((rank * 3.0 / 100.0) as u8).min(2);
        let began = climbs.iter().filter(|it| third_of(it.from) == third);
        [began.clone().count(), began.filter(|it| third_of(it.to) == 2).count()]
    }
}

fn fifth(rank: f32) -> &'static str {
    ["poor", "hard up", "middling", "well off", "rich"][((rank / 20.0) as usize).min(4)]
}
