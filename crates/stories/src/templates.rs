//! Filling the placeholders of a template from a log entry.

use std::borrow::Cow;

use kinstead_sim::{
    About, Cents, Effect, Entry, FarPlace, Influence, Key, Minute, Origin, PersonId, Place, Role,
    Seq, Template, TemplatePiece, World,
};

use crate::crises::{NOT_YET_KNOWN, incident_of};
use crate::grammar::ordinal;
use crate::levers::{lever_in, lever_label};
use crate::namesakes::disambiguate_names;
use crate::{Link, Prose, Sentence, counted, with_article};

/// Words an entry as a sentence. A `protagonist` goes by their given name alone.
pub fn entry_text(world: &World, seq: Seq, protagonist: Option<PersonId>) -> Prose {
    let mut prose = word_entry(world, seq, protagonist, &[]);
    disambiguate_names(world, protagonist, [&mut prose]);
    prose
}

/// Those who are `already_named` go by their given names.
pub(crate) fn word_entry(
    world: &World,
    seq: Seq,
    protagonist: Option<PersonId>,
    already_named: &[PersonId],
) -> Prose {
    if world.civic().is_hidden(seq) {
        return Prose::new(NOT_YET_KNOWN);
    }
    let entry = &world.log()[seq];
    let context =
        TemplateContext { protagonist, already_named, ..TemplateContext::of(world, entry) };
    if entry.kind == world.content().kinds.laid_off
        && let (Some(owner), Some(place)) = (entry.subject(), entry.place)
        && is_in_own_firm(world, seq)
    {
        let their = world.people()[owner].sex.choose("her", "his");
        let failure = format!(" was put out of work by the failure of {their} own business, ");
        return context.name(owner).capitalised().text(failure).place(world, place).text(".");
    }
    let kind = &world.content().events.kinds[entry.kind];
    let choice =
        entry.subject().map_or(Key(0), |subject| world.people()[subject].key).with(entry.minute.0);
    let usual = &kind.text[(choice.0 % kind.text.len() as u64) as usize];
    // Edited content may leave an entry with no sentence that fits it.
    let vague = |prose: Prose, piece| {
        prose.then(
            context.fill_piece(piece).unwrap_or_else(|| Prose::new(fallback_text(entry, piece))),
        )
    };
    let filled = context.fill([usual].into_iter().chain(&kind.otherwise));
    let prose = filled.unwrap_or_else(|| usual.0.iter().fold(Prose::default(), vague));
    let is_anothers =
        entry.origin != Origin::Player && world.content().kinds.is_a_mayors_act(entry.kind);
    if is_anothers { said_of_another(context, prose) } else { prose }
}

/// A mayor's act is worded as the player's, in the past tense, so only its first word has to change.
fn said_of_another(context: TemplateContext, mut prose: Prose) -> Prose {
    let Some(first) = prose.0.first_mut().filter(|it| it.text.starts_with("You ")) else {
        return prose;
    };
    first.text.drain(.."You".len());
    match context.entry.subject() {
        Some(person) if context.entry.kind == context.world.content().kinds.made_a_promise => {
            context.name(person)
        }
        Some(mayor) => context.name(mayor).text(", as mayor,"),
        None => Prose::new("The last mayor"),
    }
    .then(prose)
}

/// Whether an entry's subject then owned the business where it happened.
fn is_in_own_firm(world: &World, seq: Seq) -> bool {
    let (log, kinds) = (world.log(), world.content().kinds);
    let Some(Place::Business(business)) = log[seq].place else { return false };
    let changes = [kinds.business_opened, kinds.took_over, kinds.inherited_business];
    let is_a_change = |kind| {
        let mut effects = world.content().events.kinds[kind].effects.iter();
        changes.contains(&kind) || effects.any(|it| matches!(it, Effect::TakeOver { .. }))
    };
    let entries = world.businesses()[business].entries.iter();
    let last_change = entries.filter(|it| **it < seq).rfind(|it| is_a_change(log[**it].kind));
    let owner =
        last_change.and_then(|it| log[*it].subject()).or(world.businesses()[business].founder);
    owner == log[seq].subject()
}

/// Returns the text for a placeholder that has to be filled when the entry has nothing for it.
fn fallback_text(entry: &Entry, piece: &TemplatePiece) -> String {
    match piece {
        TemplatePiece::Sum if entry.sum.is_some() => "nothing".into(),
        TemplatePiece::Count(one, many) if entry.count.is_some() => counted(0, one, many),
        TemplatePiece::Headcount(one, many) => counted(0, one, many),
        TemplatePiece::Trade => "business".into(),
        _ => "…".into(),
    }
}

/// Words an entry as a sentence that cites it.
pub(crate) fn cited_sentence(world: &World, seq: Seq) -> Sentence {
    entry_text(world, seq, None).citing([seq])
}

/// Lists alternative wordings in rotation, beginning with the one that `choice` picks.
pub(crate) fn in_rotation(templates: &[Template], choice: u64) -> impl Iterator<Item = &Template> {
    let (later, first) = templates.split_at((choice % templates.len().max(1) as u64) as usize);
    first.iter().chain(later)
}

/// An entry, and what the reader knows by the time that they come to it.
#[derive(Clone, Copy)]
pub(crate) struct TemplateContext<'a> {
    pub(crate) world: &'a World,
    pub(crate) entry: &'a Entry,
    /// The person in each role of the templates.
    pub(crate) cast: &'a [PersonId],
    pub(crate) protagonist: Option<PersonId>,
    /// The people who have already been named in full.
    pub(crate) already_named: &'a [PersonId],
    /// The far town that the reader already knows to be the setting, and so is not named again.
    pub(crate) setting: Option<Place>,
    /// The date whose name for the entry's place is used, so that one text can keep to one name.
    pub(crate) place_as_of: Minute,
    /// The text for each of the templates' own placeholders.
    pub(crate) own_values: &'a [Prose],
}

impl<'a> TemplateContext<'a> {
    pub(crate) fn of(world: &'a World, entry: &'a Entry) -> Self {
        Self {
            world,
            entry,
            cast: &entry.people,
            protagonist: None,
            already_named: &[],
            setting: None,
            place_as_of: entry.minute,
            own_values: &[],
        }
    }

    /// Fills the first template that the entry has every detail for. A sum or a count of zero is
    /// treated as missing.
    pub(crate) fn fill<'t>(
        &self,
        templates: impl IntoIterator<Item = &'t Template>,
    ) -> Option<Prose> {
        templates.into_iter().find_map(|template| {
            template.0.iter().try_fold(Prose::default(), |mut prose, piece| {
                // Nobody is a firefighter "at a workplace out of town".
                if (piece, self.entry.place) == (&TemplatePiece::Place, Some(Place::OutOfTown))
                    && let Some(last) = prose.0.last_mut().filter(|it| it.text.ends_with(" at "))
                {
                    last.text.truncate(last.text.len() - "at ".len());
                    return Some(prose.text("out of town"));
                }
                Some(prose.then(self.fill_piece(piece)?))
            })
        })
    }

    pub(crate) fn name(&self, person: PersonId) -> Prose {
        if self.protagonist == Some(person) {
            Prose::new(&*self.world.people()[person].name.given)
        } else if self.already_named.contains(&person) {
            Prose::default().given_name(self.world, person)
        } else {
            Prose::default().person(self.world, person)
        }
    }

    fn fill_piece(&self, piece: &TemplatePiece) -> Option<Prose> {
        let in_role = |role: &Role| self.cast.get(role.index()).copied();
        let town_of = |place| self.world.far_town(place).unwrap_or(Place::Town);
        let people = self.world.people();
        let place = self.entry.place;
        Some(match piece {
            TemplatePiece::Text(text) => Prose::new(self.reword_for_year(text)),
            TemplatePiece::Person(role) => self.name(in_role(role)?),
            TemplatePiece::BySex(role, hers, his) => {
                Prose::new(people[in_role(role)?].sex.choose(hers, his))
            }
            TemplatePiece::Everyone => self.everyone(),
            TemplatePiece::Age => {
                Prose::new(people[*self.cast.first()?].age(self.entry.minute).to_string())
            }
            TemplatePiece::Place => self.place(place?),
            TemplatePiece::Town => Prose::default().place(self.world, town_of(place?)),
            TemplatePiece::Address => self.address(place.filter(|it| *it != town_of(*it))?),
            TemplatePiece::Own(index) => {
                self.own_values.get(usize::from(*index)).filter(|it| !it.0.is_empty())?.clone()
            }
            TemplatePiece::Goal => {
                let text = self.world.goal_in(self.entry)?.text();
                Self { cast: &self.entry.people, ..*self }.fill([text])?
            }
            TemplatePiece::Threat | TemplatePiece::Trouble => Prose::default().phrase(
                self.detail(piece)?,
                incident_of(self.world, self.entry).map(Link::Incident),
            ),
            _ => Prose::new(self.detail(piece)?),
        })
    }

    fn detail(&self, piece: &TemplatePiece) -> Option<String> {
        let entry = self.entry;
        let count = entry.count.filter(|count| *count > 0);
        Some(match piece {
            TemplatePiece::Sum => entry.sum.filter(|sum| *sum != Cents::ZERO)?.to_string(),
            TemplatePiece::Count(one, many) => counted(count?.into(), one, many),
            TemplatePiece::Headcount(one, many) if !entry.people.is_empty() => {
                counted(entry.people.len(), one, many)
            }
            TemplatePiece::Setting => lever_in(entry)?.show(u8::try_from(entry.count?).ok()?),
            TemplatePiece::Nth => ordinal(count?),
            TemplatePiece::Job | TemplatePiece::Thing | TemplatePiece::Threat => {
                with_article(&self.reword_for_year(self.label(piece)?))
            }
            _ => self.reword_for_year(self.label(piece)?).into_owned(),
        })
    }

    /// Returns the present name of the content that a placeholder stands for.
    fn label(&self, piece: &TemplatePiece) -> Option<&str> {
        let world = self.world;
        let entry = self.entry;
        let content = self.world.content();
        let is_known = || !entry.causes.iter().any(|cause| world.civic().is_hidden(*cause));
        Some(match (piece, entry.about, entry.place) {
            (TemplatePiece::Trade, Some(About::Trade(trade)), _) => {
                &content.businesses.blueprints[world.trade_with(trade)?].label
            }
            (TemplatePiece::CauseOfDeath, Some(About::CauseOfDeath(cause)), _) => {
                &content.events.causes_of_death.get(cause)?.text
            }
            (TemplatePiece::Influence, Some(About::Influence(key)), _) => {
                let is_a_rise =
                    [content.kinds.rents_rose, content.kinds.street_rose].contains(&entry.kind);
                crate::property::influence_clause(Influence::with_key(key)?, is_a_rise)
            }
            (TemplatePiece::Lever, ..) => lever_label(world, lever_in(entry)?),
            (TemplatePiece::Ordinance, Some(About::Ordinance(key)), _) => {
                &content.ordinance(key)?.label
            }
            (TemplatePiece::Demand, Some(About::Demand(key)), _) => {
                &content.politics.demand(key)?.label
            }
            (TemplatePiece::Milestone, Some(About::Milestone(key)), _) => {
                &content.politics.milestone(key)?.title
            }
            (TemplatePiece::Trade, _, Some(Place::Business(business))) => {
                &world.blueprint(business).label
            }
            (TemplatePiece::Job | TemplatePiece::Rank, Some(About::Rank(rank)), _) => {
                &content.careers.ranks[rank].title
            }
            (TemplatePiece::Course, Some(About::Course(course)), _) => {
                &content.careers.courses[course].title
            }
            (TemplatePiece::Good, Some(About::Good(good)), _) => {
                &content.businesses.goods[good].label
            }
            (TemplatePiece::Thing, Some(About::Object(object)), _) => {
                &content.daily.interiors.objects[object].label
            }
            (TemplatePiece::Threat | TemplatePiece::Trouble, Some(About::Threat(threat)), _) => {
                // A victim's entry must not name a fault that nobody has found.
                if entry.kind == content.kinds.incident_began || is_known() {
                    &content.civic.threats[threat].label
                } else {
                    "mishap"
                }
            }
            (TemplatePiece::Remedy, Some(About::Remedy(remedy)), _) => {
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

    /// Names a place without its town. Only far places are old enough to have had other names.
    fn address(&self, place: Place) -> Prose {
        let world = self.world;
        if let Place::Far(index) = place
            && let FarPlace::Within(_, name) = world.log().far_place(index)
        {
            let year = self.place_as_of.date().year;
            return Prose::new(world.content().events.anachronisms.reword(name, year));
        }
        Prose::default().place(world, place)
    }

    pub(crate) fn reword_for_year<'t>(&self, words: &'t str) -> Cow<'t, str> {
        self.world.content().events.anachronisms.reword(words, self.entry.minute.date().year)
    }

    /// Lists the entry's people, as in "Ana Lima, Rui and Bia". A surname that repeats the one
    /// before is left out, unless a different one follows, which they would seem to share.
    fn everyone(&self) -> Prose {
        let named = &self.entry.people;
        let people = self.world.people();
        Prose::list(named.iter().copied().enumerate().map(|(index, person)| {
            let shares =
                |other: &PersonId| people[*other].name.family == people[person].name.family;
            let repeats = index > 0 && named[index - 1..].iter().all(shares);
            if repeats && self.protagonist != Some(person) {
                Prose::default().given_name(self.world, person)
            } else {
                self.name(person)
            }
        }))
    }
}
